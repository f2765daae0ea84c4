package scenes

import (
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
)

func (s *setup) openPresets() {
	presets := roster.Presets()
	s.Open(ui.Still(func(f *ui.Frame) {
		room, columns := s.Sheet(f, "Presets", 1000, ui.Pick(f, 400.0, 300, 560)), ui.Pick(f, 4, 4, 2)
		for i, preset := range presets {
			c := recruitCard("preset-"+string(preset.Name), preset.Recruit, stage.TribeOf(s.side))
			c.caption = preset.Character
			c.offer(f, ui.Control{Box: room.Cell(i, columns, len(presets)/columns, 4), Name: preset.Character + ".", Press: s.edit(func() {
				if s.fighter().Stats = preset.Stats; !s.squad.Has(preset.Name) {
					s.fighter().Name = preset.Name
				}
				s.Close()
			})})
		}
	}))
}
