package console

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/explain"
	"tournament-duel/internal/roster"
)

// formTeams puts both teams into the record.
func (g *game) formTeams() error {
	if g.record.Drafted() {
		return g.draftTeams(roster.Draft{Pool: g.record.Pool})
	}
	teams, err := g.buildTeams()
	for side, team := range teams {
		for slot, stats := range team { // the console has no use for names, but a replay has
			g.record.Built[side][slot] = roster.Recruit{Name: roster.Names()[side*duel.TeamSize+slot], Stats: stats}
		}
	}
	return err
}

// buildTeams shows a computer's team last, so that nobody builds against it.
func (g *game) buildTeams() (teams [2]duel.Team, err error) {
	for side := range duel.Side(2) {
		if leader := g.leaders[side]; leader != nil {
			teams[side] = leader.Team(g.rules)
		} else if err := g.readTeam(side, &teams[side]); err != nil {
			return teams, err
		}
	}
	for side := range duel.Side(2) {
		if g.leaders[side] == nil {
			continue
		}
		g.say("%v fields:", side)
		for slot, id := range side.Fighters() {
			g.say("Fighter %d: %s", id, describe(teams[side][slot]))
		}
	}
	return teams, nil
}

func (g *game) readTeam(side duel.Side, team *duel.Team) error {
	g.say("Please input properties for fighters in %v", side)
	for slot := range team {
		err := g.ask(question{
			rejection: "Properties violate the constraint",
			accept: func(words []string) (err error) {
				team[slot], err = parseFighter(words)
				return err
			},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (g *game) draftTeams(draft roster.Draft) error {
	g.say("Draft:")
	for i, recruit := range draft.Pool {
		g.say("%d. %s: %s", i+1, recruit.Name, describe(recruit.Stats))
	}
	for side, open := draft.Next(); open; side, open = draft.Next() {
		if err := g.pick(side, &draft); err != nil {
			return err
		}
		picked := draft.Picked(side)
		slot := len(picked) - 1
		g.record.Picks = append(g.record.Picks, uint8(slices.Index(draft.Pool[:], picked[slot])))
		g.say("%v picks %s as Fighter %d", side, picked[slot].Name, side.Fighters()[slot])
	}
	return nil
}

func (g *game) pick(side duel.Side, draft *roster.Draft) error {
	if leader := g.leaders[side]; leader != nil {
		return draft.Pick(leader.Pick(g.rules, draft))
	}
	return g.ask(question{
		prompt: fmt.Sprintf("%v: please pick a fighter", side), rejection: "Invalid pick",
		hint: func() string {
			index := g.adviser.Pick(g.rules, draft)
			return fmt.Sprintf("%d. %s", index+1, explain.Pick(bot.PickReason(g.rules, draft, index)))
		},
		accept: func(words []string) error {
			index, err := parsePick(words, draft)
			if err != nil {
				return err
			}
			return draft.Pick(index)
		},
	})
}
