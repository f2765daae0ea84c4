package duelview

import (
	"fmt"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
)

// mostNamed is how many powers can hang one under another, with their names. More hang side by side.
const mostNamed = 2

// LayoutTeamPowers hangs each team's powers from its own corner of the sky.
func LayoutTeamPowers(f *ui.Frame, sky geom.Rect, powers [2][]duel.Power) {
	for side := range duel.Side(2) {
		for i, power := range powers[side] {
			box := teamPowerBox(f, sky, side, i, len(powers[side]))
			f.Add(ui.Control{
				ID: "totem-" + stage.TribeOf(side).Key + "-" + strconv.Itoa(i+1), Role: ui.RoleImage, Look: ui.Bare, Box: box,
				Name: TeamPowerWords(side, power), Hint: TeamPowerWords(side, power),
			})
			DrawPowerBadge(f, power.Kind, box.Center(), box.W/2-1)
			if len(powers[side]) <= mostNamed {
				style := f.Bold(ui.CaptionText).Center()
				tag := geom.Around(box.Center(), f.TextWidth(power.Kind.String(), style)+2*ui.Gap, style.Size+ui.Gap)
				tag.X += float64(1-2*side) * ((box.W+tag.W)/2 + 2)
				f.Slab(tag, f.Theme.Shadow)
				f.Label(tag, power.Kind.String(), style)
			}
		}
	}
}

// TeamPowerBox returns where [LayoutTeamPowers] hangs a power, and false if the side has none of its kind.
func TeamPowerBox(f *ui.Frame, sky geom.Rect, powers [2][]duel.Power, side duel.Side, kind duel.PowerKind) (geom.Rect, bool) {
	i := slices.IndexFunc(powers[side], func(p duel.Power) bool { return p.Kind == kind })
	return teamPowerBox(f, sky, side, i, len(powers[side])), i >= 0
}

func teamPowerBox(f *ui.Frame, sky geom.Rect, side duel.Side, i, count int) geom.Rect {
	const reach = 0.4 // of the sky's width, which leaves the middle to whoever sits there
	size := ui.Pick(f, 42.0, 24, 26)
	var offset float64
	if count <= mostNamed {
		sky.Y += float64(i) * (size + ui.TightGap)
	} else {
		offset = float64(i) * min(size+ui.TightGap, (sky.W*reach-size)/float64(count-1))
	}
	if side == duel.Team2 {
		offset = sky.W - size - offset
	}
	return geom.Rect{X: sky.X + offset, Y: sky.Y, W: size, H: size}
}

// TeamPowerWords tells of a power that all of a side's fighters have.
func TeamPowerWords(side duel.Side, power duel.Power) string {
	return fmt.Sprintf("All of %s have %s", TribeName(side), PowerWords(power))
}
