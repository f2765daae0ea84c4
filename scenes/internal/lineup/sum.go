package lineup

import (
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// flightTime is the seconds that a term takes to fly from its cause into the sum.
const flightTime = 0.2

// A term is how one step of a sum looks.
type term struct {
	number, label, icon string
	color               ui.Color
}

func termOf(board *play.Board, t duel.Term) term {
	number := duelview.Signed(t.Amount)
	switch t.Kind {
	case duel.AttackTerm:
		return term{strconv.Itoa(t.Amount), "attack", duel.Attack.String(), stage.AttackColor}
	case duel.DefenseTerm:
		return term{number, "defense", duel.Defense.String(), stage.DefenseColor}
	case duel.MinimumTerm:
		return term{fmt.Sprintf("at least %d", duel.MinDamage), "damage", "wins", stage.Bone}
	case duel.MultiplierTerm:
		return term{"×" + strconv.Itoa(t.Amount), "Arena", "flag", stage.Bone}
	case duel.GrowthTerm:
		return term{number, "round", "flag", stage.Bone}
	case duel.NightTerm:
		return term{number, "night", "rests", stage.Bone}
	case duel.PercentTerm:
		number = "×" + strconv.Itoa(t.Amount) + "%"
	}
	emblem := stage.EmblemOf(t.Power.Kind)
	cause, label := t.Power.Kind.String(), t.Power.Kind.String()
	if owner := board.Card(t.Owner); owner.Power.Kind == t.Power.Kind { // and not a totem
		cause, label = string(owner.Name), fmt.Sprintf("%v's %v", owner.Name, t.Power.Kind)
	}
	if t.Amount < 0 {
		label = fmt.Sprintf("blocked by %s", cause)
	}
	return term{number, label, emblem.Icon, emblem.Color}
}

// A sum is a blow's number as it is being built.
type sum struct {
	duel.Summed
	// launched holds the time at which each term so far set off.
	launched []float64
	landed   bool
}

// sumHeight returns the room that a sum takes above the fighters.
func sumHeight(f *ui.Frame) float64 { return ui.Pick(f, 130.0, 68, 84) }

// drawSum paints the running total over the large lane, and under it the terms that fly in to make it.
func (a *Animator) drawSum(f *ui.Frame, lane *cell) {
	box := geom.Around(lane.middle.Sub(geom.Pt(0, figureHeight*lane.unit+sumHeight(f)/2)), f.Bounds.W, sumHeight(f))
	row := box.CutBottom(f.Size(ui.DamageText)*paint.LineHeight+ui.TightGap, 0)
	a.drawTotal(f, box)
	a.drawTerms(f, row)
}

// flown returns how far a term has got on its way into the sum, from 0 to 1.
func (a *Animator) flown(f *ui.Frame, i int) float64 {
	if a.sum.Terms[i].Kind == duel.AttackTerm || f.ReducedMotion {
		return 1
	}
	return geom.Progress(a.now-a.sum.launched[i], 0, flightTime)
}

// drawTotal paints it on a dark board, or it would be lost on the sun. It leaps as each term arrives.
func (a *Animator) drawTotal(f *ui.Frame, box geom.Rect) {
	const arrival, popTime, unit = 0.6, 0.22, "damage"
	last := -1
	for last+1 < len(a.sum.launched) && a.flown(f, last+1) >= arrival {
		last++
	}
	whole := last == len(a.sum.Terms)-1
	if !whole && (last < 1 || a.sum.Terms[last].Total < duel.MinDamage) { // the attack has its own term, and no blow deals 0
		return
	}
	total, changed, after := a.sum.Terms[last].Total, a.sum.launched[last]+arrival*flightTime*min(float64(last), 1), "…"
	if whole {
		after = unit
	}
	force := a.force(total, a.sum.Target.ID)
	size := box.H * (0.66 + 0.4*force)
	pop := 1.0
	if !f.ReducedMotion {
		pop += 0.45 * (1 - geom.EaseOut(geom.Progress(a.now-changed, 0, popTime)))
	}
	number, style := strconv.Itoa(total), f.Bold(ui.DamageText)
	unitWidth := f.TextWidth(unit, style) + ui.Padding
	board := geom.Around(box.At(0.5, 1).Sub(geom.Pt(0, 0.62*size)), size*(0.5+0.62*float64(len(number)))+unitWidth, 1.12*size)
	f.Glow(board.Inset(-1.2*size, -0.7*size), stage.AttackColor.Fade(force*force))
	f.Slab(board, f.Theme.Shadow.Fade(0.92))
	f.Label(board.CutRight(unitWidth, 0), after, style)
	f.Shout(number, board.Center(), box.H, size*pop, stage.Bone.Mix(stage.CoinColor, 1.5*force))
}

// drawTerms paints them in a row, where a long sum cuts its first ones short.
func (a *Animator) drawTerms(f *ui.Frame, row geom.Rect) {
	const longSum = 4
	terms := a.sum.Terms[:len(a.sum.launched)]
	style := f.Bold(ui.DamageText).Center().In(f.Theme.Shadow)
	looks, width := make([]term, len(terms)), -float64(ui.TightGap)
	for i, t := range terms {
		look := termOf(&a.Board, t)
		words := paint.Inline(look.icon)
		switch fromEnd := len(terms) - i; {
		case fromEnd <= 2 || len(terms) < longSum:
			words += "\u00a0" + look.number + "\u00a0" + look.label
		case len(terms) == longSum:
			words += "\u00a0" + look.number
		}
		looks[i] = term{label: words, color: look.color}
		width += f.TextWidth(words, style) + 2*ui.Gap + ui.TightGap
	}
	squeeze := min(1, (f.Bounds.W-2*ui.TightGap)/width)
	row.X = geom.Clamp(row.Center().X-width*squeeze/2, ui.TightGap, f.Bounds.W-ui.TightGap-width*squeeze)
	for i, look := range looks {
		chip, flown := row.CutLeft((f.TextWidth(look.label, style)+2*ui.Gap)*squeeze, ui.TightGap*squeeze), a.flown(f, i)
		from := a.source(f, terms[i])
		from.X = geom.Clamp(from.X, chip.W/2, f.Bounds.W-chip.W/2)
		chip = geom.Around(from.Lerp(chip.Center(), geom.EaseOut(flown)), chip.W, chip.H)
		if flown < 1 {
			f.Glow(chip.Inset(-30, -24), look.color.Fade(0.8*geom.Arc(flown)))
		}
		f.Slab(chip.Inset(-1.5, -1.5), f.Theme.Shadow)
		f.Slab(chip, look.color)
		f.Label(chip.Inset(ui.TightGap, 0), look.label, style)
	}
}

// source returns where a term comes from: a shield, the attacker, a totem, the fighter whose power it is, or the sky.
func (a *Animator) source(f *ui.Frame, t duel.Term) geom.Point {
	chest := geom.Pt(0, -52)
	switch {
	case t.Kind == duel.DefenseTerm:
		return a.camera.place(a.sum.Target.ID).Apply(chest)
	case t.Kind == duel.MinimumTerm:
		return a.camera.place(a.sum.Attacker.ID).Apply(chest)
	case t.Owner == 0:
		return sky(f).Center()
	}
	if box, ok := duelview.TeamPowerBox(f, sky(f), a.Board.TeamPowers, t.Owner.Side(), t.Power.Kind); ok {
		return box.Center()
	}
	return a.camera.place(t.Owner).Apply(chest)
}
