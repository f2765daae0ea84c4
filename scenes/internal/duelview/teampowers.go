package duelview

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
)

// LayoutTeamPowers hangs each team's powers from its own corner of the sky, and lights the one that has fired.
func LayoutTeamPowers(f *ui.Frame, sky geom.Rect, powers [2][]duel.Power, fired duel.Triggered) {
	reach := sky.W * ui.Pick(f, 0.42, 0.42, 0.31) // which leaves the middle to whoever sits there
	size := ui.Pick(f, 42.0, 24, 26)
	row := sky.CutTop(size, 0)
	for side := range duel.Side(2) {
		tribe := stage.TribeOf(side)
		step := min(size+ui.TightGap, (reach-size)/float64(max(len(powers[side])-1, 1)))
		for i, power := range powers[side] {
			box := geom.Rect{X: row.X + step*float64(i), Y: row.Y, W: size, H: size}
			if side == duel.Team2 {
				box.X = row.Right() - size - step*float64(i)
			}
			f.Add(ui.Control{
				ID: "totem-" + tribe.Key + "-" + strconv.Itoa(i+1), Role: ui.RoleImage, Look: ui.Bare, Box: box,
				Name: "All of " + tribe.Name + " have " + PowerWords(power), Hint: PowerWords(power),
			})
			if fired.Power.Kind == power.Kind && fired.Owner.ID.Side() == side {
				f.Glow(box.Inset(-size, -size), stage.EmblemOf(power.Kind).Color)
				f.Disc(box.Center(), size/2+3, stage.Bone)
			}
			DrawPowerBadge(f, power.Kind, box.Center(), size/2-1)
		}
	}
}
