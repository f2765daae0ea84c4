package console

import "tournament-duel/duel"

// report prints an event, if the protocol has lines for it.
func (g *game) report(event duel.Event) {
	switch e := event.(type) {
	case duel.RoundBegan:
		g.say("Round %d:", e.Round)
	case duel.DuelEnded:
		const pairing = "Duel %d: Fighter %d VS Fighter %d, "
		one, two := e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID
		if winner, decided := e.Outcome.Winner(); decided {
			g.say(pairing+"Fighter %d wins", e.Number, one, two, e.Fighters[winner].ID)
		} else {
			g.say(pairing+"tie", e.Number, one, two)
		}
		g.reportFighters(e.Fighters[:])
	case duel.RestBegan:
		g.say("Fighters at rest:")
		g.reportFighters(e.Fighters)
	case duel.MatchEnded:
		g.say("%v wins", e.Winner)
	}
}

func (g *game) reportFighters(fighters []duel.Fighter) {
	for _, f := range fighters {
		state := "undefeated"
		if f.Defeated() {
			state = "defeated"
		}
		g.say("Fighter %d: HP: %d attack: %d defense: %d speed: %d %s", f.ID, f.HP, f.Attack, f.Defense, f.Speed, state)
	}
}
