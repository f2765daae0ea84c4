package scenes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
)

// inSecret shows a screen that the rival must not see. If the rival is at this
// device, it first asks for the device to be passed.
func (t *table) inSecret(side duel.Side, task string, show func()) {
	if !t.session.Shared() {
		show()
		return
	}
	name := stage.TribeOf(side).Name
	t.show(ui.Still(func(f *ui.Frame) {
		backdrop(f, 0.9)
		room := bannerPanel(f, t.header(f, "Pass to "+name), side, 1,
			"It is "+tribeName(side)+"'s turn to "+task+".\n"+tribeName(side.Rival())+", look away!")
		f.Buttons(room, ui.Control{ID: "ready", Look: ui.Primary, Label: "I lead " + name, Default: true, Deliberate: true, Press: show})
	}))
}

// bannerPanel lays out a side's emblem and a message, and returns room for rows of controls.
func bannerPanel(f *ui.Frame, room geom.Rect, side duel.Side, rows int, message string) geom.Rect {
	tribe, height := stage.TribeOf(side), float64(rows)*(50+ui.Gap)-ui.Gap
	room = f.Panel(room.Limit(ui.Pick(f, 480.0, 600, 400), 310+height), tribe.Palette.Main)
	controls := room.CutBottom(height, 10)
	var emblem geom.Rect
	if f.Form == ui.Short {
		emblem = room.CutLeft(room.H, 10)
	} else {
		emblem = room.CutTop(room.H-96, 6)
	}
	size := min(emblem.W, emblem.H) * 0.92
	f.Disc(emblem.Center(), size/2, tribe.Palette.Trim)
	f.Ring(geom.Around(emblem.Center(), size*0.9, size*0.9), 2, tribe.Palette.Main)
	f.Icon(tribe.Name, emblem.Center(), size*0.56, stage.Bone)
	f.Text(room, message, ui.Regular(ui.Pick(f, 20.0, 17, 17)).Center())
	return controls
}
