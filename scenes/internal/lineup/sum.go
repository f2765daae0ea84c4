package lineup

import (
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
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

func termOf(t duel.Term) term {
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
	if t.Amount < 0 {
		return term{number, fmt.Sprintf("blocked by %v", t.Power.Kind), emblem.Icon, emblem.Color}
	}
	return term{number, t.Power.Kind.String(), emblem.Icon, emblem.Color}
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
	const popTime, longSum = 0.22, 4
	terms := a.sum.Terms[:len(a.sum.launched)]
	style := f.Bold(ui.DamageText).Center()
	box := geom.Around(lane.middle.Sub(geom.Pt(0, figureHeight*lane.unit+sumHeight(f)/2)), f.Bounds.W, sumHeight(f))
	row := box.CutBottom(style.Size*paint.LineHeight+ui.TightGap, 0)

	// A long sum keeps only the icons of its first terms.
	mostSpelled := 3
	if len(terms) > longSum {
		mostSpelled = 2
	}
	labels, width := make([]string, len(terms)), -float64(ui.TightGap)
	for i, t := range terms {
		look := termOf(t)
		labels[i] = paint.Inline(look.icon)
		if i >= len(terms)-mostSpelled {
			labels[i] += "\u00a0" + look.number + "\u00a0" + look.label
		}
		width += f.TextWidth(labels[i], style) + 2*ui.Gap + ui.TightGap
	}
	squeeze := min(1, (f.Bounds.W-2*ui.TightGap)/width)
	row.X = geom.Clamp(row.Center().X-width*squeeze/2, ui.TightGap, f.Bounds.W-ui.TightGap-width*squeeze)

	total, changed := 0, 0.0
	for i, t := range terms {
		chip := row.CutLeft((f.TextWidth(labels[i], style)+2*ui.Gap)*squeeze, ui.TightGap*squeeze)
		flown := geom.Progress(a.now-a.sum.launched[i], 0, flightTime)
		if t.Kind == duel.AttackTerm || f.ReducedMotion {
			flown = 1
		}
		if flown >= 0.6 {
			total, changed = t.Total, a.sum.launched[i]+0.6*flightTime*min(float64(i), 1)
		}
		color := termOf(t).color
		chip = geom.Around(a.source(f, t).Lerp(chip.Center(), geom.EaseOut(flown)), chip.W, chip.H)
		f.Glow(chip.Inset(-30, -24), color.Fade(0.8*geom.Arc(flown)))
		f.Slab(chip.Inset(-1.5, -1.5), f.Theme.Shadow)
		f.Slab(chip, color)
		f.Label(chip, labels[i], style.In(f.Theme.Shadow))
	}

	force := a.force(total, a.sum.Target.ID)
	size := box.H * (0.66 + 0.4*force)
	pop := 1.0
	if !f.ReducedMotion {
		pop += 0.45 * (1 - geom.EaseOut(geom.Progress(a.now-changed, 0, popTime)))
	}
	number, center := strconv.Itoa(max(total, 0)), box.At(0.5, 1).Sub(geom.Pt(0, 0.62*size*pop))
	board := geom.Around(center, size*(0.6+0.62*float64(len(number))), 1.12*size) // or a pale number would be lost on the sun
	f.Glow(board.Inset(-1.2*size, -0.7*size), stage.AttackColor.Fade(force*force))
	f.Slab(board, f.Theme.Shadow.Fade(0.92))
	f.Shout(number, center, box.H, size*pop, stage.Bone.Mix(stage.CoinColor, 1.5*force))
}

// source returns where a term comes from: a shield, a totem, the fighter whose power it is, or the sky.
func (a *Animator) source(f *ui.Frame, t duel.Term) geom.Point {
	chest := geom.Pt(0, -52)
	switch {
	case t.Kind == duel.DefenseTerm:
		return a.camera.place(a.sum.Target.ID).Apply(chest)
	case t.Owner == 0:
		return sky(f).Center()
	}
	if box, ok := duelview.TeamPowerBox(f, sky(f), a.Board.TeamPowers, t.Owner.Side(), t.Power.Kind); ok {
		return box.Center()
	}
	return a.camera.place(t.Owner).Apply(chest)
}
