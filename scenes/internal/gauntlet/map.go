package gauntlet

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// paintLand paints a land over the whole screen, with its mountains in a box.
func paintLand(f *ui.Frame, land stage.Land, sky geom.Rect) {
	scenery := stage.Scenery{View: stage.Beyond(f.Bounds, sky), Land: land, Night: 0.15, Clock: f.Ambient()}
	scenery.Wilds(f.Canvas)
}

// stopBoxes returns where a run's nine stops go on a trail that climbs across a box.
// Those of the present stage are large, and its boss is the largest.
func stopBoxes(room geom.Rect, present int) [gauntlet.Length]geom.Rect {
	const far, farBoss, near, nearBoss = 0.5, 0.7, 1.4, 2.3
	var shares [gauntlet.Length]float64
	total := 0.0
	for i := range shares {
		switch here := i/gauntlet.StageLength == present; {
		case here && endsStage(i):
			shares[i] = nearBoss
		case here:
			shares[i] = near
		case endsStage(i):
			shares[i] = farBoss
		default:
			shares[i] = far
		}
		total += shares[i]
	}
	unit := min(room.W/total, room.H/nearBoss)
	var boxes [gauntlet.Length]geom.Rect
	rest := room
	for i, share := range shares {
		size := 0.84 * share * unit
		column := rest.CutLeft(room.W*share/total, 0).Inset(0, size/2)
		climb := 1 - 0.5*float64(i)/(gauntlet.Length-1) - 0.3*float64(i%2)
		boxes[i] = geom.Around(column.At(0.5, climb), size, size)
	}
	return boxes
}

func endsStage(fight int) bool { return fight%gauntlet.StageLength == gauntlet.StageLength-1 }

// layoutMap lays out a run's trail: the rivals beaten, the team where it stands, and the boss ahead.
func layoutMap(f *ui.Frame, room geom.Rect, run *gauntlet.Run) {
	f.Describe("map", room, fmt.Sprintf("The trail, with %d of %d fights won", run.Cleared(), gauntlet.Length))
	boxes := stopBoxes(room, run.Stage())
	var stops []geom.Point
	for _, box := range boxes {
		stops = append(stops, box.Center())
	}
	stage.Footprints(f.Canvas, stops, geom.Clamp(room.W/900, 0.55, 1), run.Cleared())
	for i, box := range boxes {
		drawStop(f, box, run, i)
	}
}

func drawStop(f *ui.Frame, box geom.Rect, run *gauntlet.Run, fight int) {
	here := fight == run.Cleared()
	switch {
	case fight < run.Cleared() && endsStage(fight):
		stage.Idol(run.Fights[fight].Rival.Boss).Draw(f.Canvas, box.Inset(-2, -2), stage.CoinColor.Fade(0.45))
	case fight < run.Cleared():
		duelview.DrawBadge(f, "check", box.Center(), 0.42*box.W, stage.CoinColor, f.Theme.Shadow)
	case endsStage(fight) && fight/gauntlet.StageLength == run.Stage():
		idol := stage.Idol(run.Boss.Boss)
		color, _ := idol.Colors()
		f.Glow(box.Inset(-box.W/2, -box.W/2), color.Fade(0.5))
		idol.Draw(f.Canvas, box, paint.Clear)
	case here && len(run.Team) > 0:
		stage.Medallion(f.Canvas, box, memberCards(run)[0].Figure(), false, true, f.Ambient())
	case endsStage(fight):
		duelview.DrawBadge(f, "falls", box.Center(), box.W/2, f.Theme.Raised, f.Theme.Muted)
	default:
		duelview.DrawBadge(f, "attack", box.Center(), 0.42*box.W, f.Theme.Raised, f.Theme.Muted)
	}
}
