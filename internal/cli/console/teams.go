package console

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
)

// formTeams has both teams drafted, built or, if they were dealt, shown.
func (g *game) formTeams() error {
	if g.Record.Rules.HasPowers() {
		g.listMasks()
	}
	if g.Stage() == play.Drafting {
		return g.draftTeams()
	}
	return g.buildTeams()
}

func (g *game) listMasks() {
	g.say("Masks:")
	powers := g.Record.Powers()
	for _, name := range roster.Names() {
		g.say("%s: %s", name, describePower(powers.Of(name)))
	}
}

// buildTeams shows a computer's team last, so that nobody builds against it.
func (g *game) buildTeams() error {
	for g.Stage() == play.Building {
		if err := g.build(); err != nil {
			return err
		}
	}
	for side := range duel.Side(2) {
		if !g.LedBy(side, play.Person) || g.Record.Scenario != nil || g.Record.Dealt() {
			g.listTeam(side)
		}
	}
	return nil
}

func (g *game) listTeam(side duel.Side) {
	g.say("%v fields:", side)
	view := g.View()
	for slot, recruit := range g.Record.Built[side].Recruits() {
		f := view.Fighter(side.Fighters()[slot])
		if g.Record.Rules.HasPowers() {
			g.say("Fighter %d: %s %s", f.ID, recruit.Name, describe(f.Stats))
		} else {
			g.say("Fighter %d: %s", f.ID, describe(f.Stats))
		}
	}
	for _, power := range view.TeamPowers(side) {
		g.say("All of %v: %s", side, describePower(power))
	}
}

// build gets the next team from whoever leads it.
func (g *game) build() error {
	if followed, err := g.followFriend(); followed || err != nil {
		return err
	}
	side := g.Turn()
	switch rules := g.Record.Rules; {
	case !g.LedBy(side, play.Computer):
		return g.askForTeam(side)
	case rules.HasPowers():
		return g.Act()
	default:
		var team roster.Team
		for slot, stats := range g.Leader(side).Team(rules) {
			team[slot] = numbered(side.Fighters()[slot], stats)
		}
		return g.Build(team)
	}
}

// numbered gives a fighter the name of its number. Without powers the console has no use for names, but a replay has.
func numbered(id duel.FighterID, stats duel.Stats) roster.Recruit {
	return roster.Recruit{Name: roster.Names()[id-1], Stats: stats}
}

func (g *game) askForTeam(side duel.Side) error {
	g.say("Please input properties for fighters in %v", side)
	var team roster.Team
	for slot, id := range side.Fighters() {
		err := g.ask(question{
			rejection: "Properties violate the constraint",
			accept: func(words []string) (err error) {
				if g.Record.Rules.HasPowers() {
					team[slot], err = parseRecruit(words, team[:slot])
					return err
				}
				stats, err := parseFighter(words)
				team[slot] = numbered(id, stats)
				return err
			},
		})
		if err != nil {
			return err
		}
	}
	return g.Build(team)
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
	if followed, err := g.followFriend(); followed || err != nil {
		return err
	}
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
