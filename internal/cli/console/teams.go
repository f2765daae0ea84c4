package console

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/explain"
	"tournament-duel/internal/play"
	"tournament-duel/internal/roster"
)

// formTeams has both teams drafted or built.
func (g *game) formTeams() error {
	if g.Stage() == play.Drafting {
		return g.draftTeams()
	}
	return g.buildTeams()
}

// buildTeams shows a computer's team last, so that nobody builds against it.
func (g *game) buildTeams() error {
	for g.Stage() == play.Building {
		builds, err := g.builds(g.Turn())
		if err != nil {
			return err
		}
		if err := g.Build(named(g.Turn(), builds)); err != nil {
			return err
		}
	}
	for side := range duel.Side(2) {
		if !g.LedBy(side, play.Computer) {
			continue
		}
		g.say("%v fields:", side)
		for slot, id := range side.Fighters() {
			g.say("Fighter %d: %s", id, describe(g.Record.Built[side][slot].Stats))
		}
	}
	return nil
}

// named gives fighters the names of their numbers. The console has no use for names, but a replay has.
func named(side duel.Side, builds duel.Team) roster.Team {
	var team roster.Team
	for slot, id := range side.Fighters() {
		team[slot] = roster.Recruit{Name: roster.Names()[id-1], Stats: builds[slot]}
	}
	return team
}

// builds gets the numbers of a side's fighters from whoever leads it.
func (g *game) builds(side duel.Side) (duel.Team, error) {
	if g.LedBy(side, play.Computer) {
		return g.Leader(side).Team(g.Record.Rules), nil
	}
	g.say("Please input properties for fighters in %v", side)
	var team duel.Team
	for slot := range team {
		err := g.ask(question{
			rejection: "Properties violate the constraint",
			accept: func(words []string) (err error) {
				team[slot], err = parseFighter(words)
				return err
			},
		})
		if err != nil {
			return team, err
		}
	}
	return team, nil
}

func (g *game) draftTeams() error {
	g.say("Draft:")
	for i, recruit := range g.Record.Pool {
		g.say("%d. %s: %s", i+1, recruit.Name, describe(recruit.Stats))
	}
	for g.Stage() == play.Drafting {
		side := g.Turn()
		if err := g.pick(side); err != nil {
			return err
		}
		draft := g.Draft()
		picked := draft.Picked(side)
		slot := len(picked) - 1
		g.say("%v picks %s as Fighter %d", side, picked[slot].Name, side.Fighters()[slot])
	}
	return nil
}

func (g *game) pick(side duel.Side) error {
	if g.LedBy(side, play.Computer) {
		return g.Act()
	}
	draft := g.Draft()
	return g.ask(question{
		prompt: fmt.Sprintf("%v: please pick a fighter", side), rejection: "Invalid pick",
		hint: func() string {
			index := g.adviser.Pick(g.Record.Rules, &draft)
			return fmt.Sprintf("%d. %s", index+1, explain.Pick(bot.PickReason(g.Record.Rules, &draft, index)))
		},
		accept: func(words []string) error {
			index, err := parsePick(words, &draft)
			if err != nil {
				return err
			}
			return g.Pick(index)
		},
	})
}
