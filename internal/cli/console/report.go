package console

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
)

// pairing begins the line of a duel.
const pairing = "Duel %d: Fighter %d VS Fighter %d"

// report prints an event, if the protocol has lines for it.
func (g *game) report(event duel.Event) {
	masks := g.Record.Rules.Set == duel.Masks
	switch e := event.(type) {
	case duel.RoundBegan:
		g.say("Round %d:", e.Round)
	case duel.Called:
		g.say("%v calls Fighter %d", e.Fighter.ID.Side(), e.Fighter.ID)
	case duel.DuelBegan:
		if g.Record.Rules.HasCallOuts() {
			g.say("Fighter %d meets Fighter %d", e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID)
		}
		if masks {
			g.say(pairing, e.Number, e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID)
		}
	case duel.Summed:
		if masks {
			g.say("%s", strings.ReplaceAll(explain.Blow(e, fighterName), "−", "-"))
		}
	case duel.Upgraded:
		if g.Record.Rules.HasCallOuts() || !g.LedBy(e.Fighter.ID.Side(), play.Person) {
			g.say("Fighter %d buys %v", e.Fighter.ID, e.Stat)
		}
	case duel.Triggered:
		g.say("%s", explain.Trigger(e, fighterName))
	case duel.DuelEnded:
		if !masks { // where nothing depends on who wins a duel
			g.reportWinner(e)
		}
		g.reportFighters(e.Fighters[:])
	case duel.RestBegan:
		g.say("Fighters at rest:")
		g.reportFighters(e.Fighters)
	case duel.MatchEnded:
		g.say("%v wins", e.Winner)
	}
}

func (g *game) reportWinner(e duel.DuelEnded) {
	one, two := e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID
	if winner, decided := e.Outcome.Winner(); decided {
		g.say(pairing+", Fighter %d wins", e.Number, one, two, e.Fighters[winner].ID)
	} else {
		g.say(pairing+", tie", e.Number, one, two)
	}
}

func (g *game) reportFighters(fighters []duel.Fighter) {
	for _, f := range fighters {
		state := "undefeated"
		if f.Defeated() {
			state = "defeated"
		}
		g.say("Fighter %d: %s %s", f.ID, describe(f.Stats), state)
	}
}

func describe(s duel.Stats) string {
	return fmt.Sprintf("HP: %d attack: %d defense: %d speed: %d", s.HP, s.Attack, s.Defense, s.Speed)
}

func describePower(p duel.Power) string { return fmt.Sprintf("%v. %s", p.Kind, p.Text()) }

func fighterName(id duel.FighterID) string { return fmt.Sprint("Fighter ", id) }
