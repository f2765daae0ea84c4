package console

import (
	"fmt"
	"math"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
)

// teach says what a person needs to know beyond the classic rules.
func (g *game) teach() {
	if !g.Has(play.Person) {
		return
	}
	if g.Record.Rules.HasPowers() && g.Stage() == play.Building { // a live match from before Masks
		g.note(`A fighter is a mask and four numbers, as in "Boar 100 20 10 10". A team holds each mask at most once.`)
	}
	if g.adviser == nil {
		return
	}
	if g.Record.Rules.HasCallOuts() {
		g.note(`Arena: the last team standing wins.
- One leader calls a fighter by its number, the other answers with one, and they duel.
  You take turns to call. Each fighter duels once a round, and those left over rest.
- The faster fighter strikes first; on equal speed, the caller. A survivor strikes back.
- A blow deals %d x (attack - defense, at least %d), plus %d for each round already played.
- A duel tires a fighter and earns %d coins. Before a duel, %d coins buy +%d to a stat.`,
			g.Record.Rules.Tuning.Multiplier, duel.MinDamage, g.Record.Rules.Tuning.Growth,
			g.Record.Rules.Coins, duel.UpgradeCost, g.Record.Rules.UpgradePoints())
	}
	if g.Record.Rules.Set == duel.Masks {
		g.note(`Masks: the last team standing wins.
- Each round, order your fighters by number. Those in the same place duel, and those left over rest.
- The faster fighter strikes first; on equal speed, the teams take turns. A survivor strikes back.
- A blow deals attack - defense, at least %d. From round %d on it deals %d more each round.`,
			duel.MinDamage, duel.Nightfall, g.Record.Rules.Tuning.Growth)
	}
	g.note("Type ? at any choice for a hint.")
}

// preview shows how each answer to the view's decision would go.
func (g *game) preview(view *duel.View) {
	if g.adviser == nil {
		return
	}
	next := view.Next()
	for _, choice := range view.AppendChoices(nil) {
		switch next.Phase {
		case duel.Upgrading:
			preview := view.PreviewDuel(next.Fighter, next.Opponent, choice.Stat())
			g.note("  %s: %s", spell(choice), forecast(preview, next.Side))
		case duel.Calling, duel.Answering:
			g.previewSend(view, view.Fighter(choice.Fighters()[0]))
		}
	}
}

func (g *game) previewSend(view *duel.View, f duel.Fighter) {
	g.note("  %d: %s coins: %d", f.ID, describe(f.Stats), f.Coins)
	called := view.Next().Opponent
	for _, opponent := range view.Standing(view.Side.Rival()) {
		if opponent == called || called == 0 && view.Fresh(opponent) {
			g.note("     %s", forecast(view.PreviewDuel(f.ID, opponent), view.Side))
		}
	}
}

func forecast(p duel.DuelPreview, side duel.Side) string {
	line := explain.Forecast(p.Account.Summary(), side, fighterName)
	for _, trigger := range p.Triggers {
		line += "\n       " + explain.Trigger(trigger, fighterName)
	}
	return line
}

func (g *game) hint(view *duel.View) string {
	thought := g.adviser.Think(view)
	choice, _ := thought.Step(math.MaxInt)
	return spell(choice) + ". " + explain.Hint(thought.Reason(), fighterName)
}

// spell returns what to type for a choice.
func spell(choice duel.Choice) string {
	switch {
	case choice == duel.Decline():
		return "N"
	case choice.Stat() != 0:
		return strings.ToUpper(choice.Stat().String()[:1])
	default:
		return strings.Trim(fmt.Sprint(choice.Fighters()), "[]")
	}
}

func (g *game) revealHabits() {
	for side := range duel.Side(2) {
		if g.LedBy(side, play.Computer) && !g.Record.Rules.HasCallOuts() {
			g.note("%v: %s", side, explain.Habit(g.Leader(side), g.Record.Rules))
		}
	}
}
