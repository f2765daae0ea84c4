package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
)

func (s *setup) openRival(rival roster.Team) {
	r, side := &s.session.Record, s.side.Rival()
	title := "The team to beat"
	if r.Levels[side] == record.Person {
		title = "Your friend's team"
	}
	s.Open(ui.Still(func(f *ui.Frame) {
		room := s.Sheet(f, title, 760, ui.Pick(f, 320.0, 250, 460))
		f.Buttons(room.CutBottom(48, 8).Limit(320, 48), ui.Control{ID: "build", Look: ui.Primary, Label: "Build my team", Default: true, Press: s.Close})
		f.Text(room.CutTop(22, 4), "Rules: "+rulesWords(r.Rules), ui.Regular(16).In(f.Theme.Muted))
		layoutSquad(f, room, rival, stage.TribeOf(side))
	}))
}

// layoutSquad shows four fighters, in a row or a square as suits the room.
func layoutSquad(f *ui.Frame, room geom.Rect, squad roster.Team, tribe stage.Tribe) {
	columns := duel.TeamSize
	if room.W < 1.6*room.H {
		columns = 2
	}
	for slot, recruit := range squad {
		recruitCard("member-"+strconv.Itoa(slot+1), recruit, tribe).show(f, room.Cell(slot, columns, duel.TeamSize/columns, ui.Gap), false)
	}
}
