package scenes

import (
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// bandSize is the least room for a team in a list.
func bandSize() geom.Point { return geom.Pt(280, 58) }

// layoutBand lays out a team as a control: its masks and its title.
func layoutBand(f *ui.Frame, control ui.Control, band roster.TitledTeam, tribe stage.Tribe) {
	control.Look, control.Name = ui.Card, band.Title
	for _, recruit := range band.Team {
		control.Hint += string(recruit.Name) + " " + buildWords(recruit.Stats) + "\n"
	}
	control.Hint = strings.TrimSpace(control.Hint)
	f.Add(control)
	room := control.Box.Inset(8, 4)
	layoutMasks(f, room.CutLeft(min(room.W*0.36, 150), 8), band.Team, tribe)
	// A name of one long word has to be let break somewhere.
	if runes := []rune(band.Title); len(runes) > play.MaxTitle/2 && f.Typeset(band.Title, paint.Font{Face: paint.Bold, Size: 14}, room.W).Width > room.W {
		band.Title = string(runes[:play.MaxTitle/2]) + "\n" + string(runes[play.MaxTitle/2:])
	}
	f.Label(room, band.Title, ui.Bold(17))
}

func layoutMasks(f *ui.Frame, room geom.Rect, squad roster.Team, tribe stage.Tribe) {
	for slot, recruit := range squad {
		if recruit.Name != "" {
			drawMask(f, room.Column(slot, len(squad), 0), stage.Figure{Name: recruit.Name, Tribe: tribe})
		}
	}
}

// openTeams offers the player's own teams and the ready-made ones.
func (s *setup) openTeams() {
	bands := s.lastTeam()
	for _, team := range play.Teams(s.Store) {
		bands = append(bands, roster.TitledTeam(team.Value))
	}
	bands = append(bands, roster.ReadyTeams()...)
	page := 0
	s.Open(ui.Still(func(f *ui.Frame) {
		columns := ui.Pick(f, 2, 2, 1)
		rows := float64((len(bands) + columns - 1) / columns)
		room := s.Sheet(f, "Teams", ui.Pick(f, 640.0, 640, 400), min(rows*(bandSize().Y+ui.Gap)+54, ui.Pick(f, 320.0, 260, 420)))
		f.Buttons(room.CutBottom(46, 8), ui.Control{
			ID: "keep", Label: "Keep my team under a name", Disabled: s.squad.Validate() != nil, Press: func() { s.Close(); s.openNaming() },
		})
		f.List(room, bandSize(), len(bands), &page, func(i int, box geom.Rect) {
			load := s.edit(func() { s.squad = bands[i].Team; s.Close() })
			layoutBand(f, ui.Control{ID: "team-" + strconv.Itoa(i+1), Box: box, Default: true, Press: load}, bands[i], stage.TribeOf(s.side))
		})
	}))
}

// lastTeam returns the team that a lone player here last built, if there is one.
func (s *setup) lastTeam() []roster.TitledTeam {
	for _, save := range play.Saves(s.Store) {
		for side, squad := range save.Value.Record.Built {
			if squad.Built() && save.Value.Local(duel.Side(side)) && !save.Value.Shared() { // a shared match's may be a secret
				return []roster.TitledTeam{{Title: "My last team", Team: squad}}
			}
		}
	}
	return nil
}

func (s *setup) openNaming() {
	title := fmt.Sprintf("%s's band", s.squad[0].Name)
	var problem error
	keep := func() {
		if problem == nil {
			play.KeepTeam(s.Store, play.Team{Title: title, Team: s.squad})
			s.Close()
			s.Notify("The team is in your library.")
		}
	}
	s.Open(ui.Still(func(f *ui.Frame) {
		room := s.Sheet(f, "Name the team", 380, 108)
		f.Add(ui.Control{
			ID: "title", Role: ui.RoleField, Box: room.Row(0, 2, 8), Name: "The team's name", Default: true,
			Entry: &ui.Entry{Text: title, Submit: keep, Set: func(text string) error {
				title = strings.TrimSpace(text)
				if problem = play.CheckTitle(title); problem == nil {
					if missing := f.Missing(title); missing != 0 {
						problem = fmt.Errorf("the game has no letter for %U: it can write Latin, Greek and Cyrillic", missing)
					}
				}
				return problem
			}},
		})
		f.Buttons(room.Row(1, 2, 8), ui.Control{ID: "save", Look: ui.Primary, Label: "Keep", Disabled: problem != nil, Press: keep})
	}))
}
