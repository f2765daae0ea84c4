package scenes

import (
	"slices"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/ui"
)

// edit returns a press that changes the squad, and keeps the change.
func (s *setup) edit(change func()) func() { return func() { s.revise(nil, change) } }

// revise changes the squad so that it can be undone. Number is the one that is being set, if that is all.
func (s *setup) revise(number *int, change func()) {
	before := s.squad
	if change(); s.squad == before {
		return
	}
	if number == nil || number != s.adjusting {
		s.earlier = append(s.earlier, before)
	}
	s.adjusting = number
	s.session.Revise(s.squad)
}

func (s *setup) undo() {
	last := len(s.earlier) - 1
	s.squad, s.earlier, s.adjusting = s.earlier[last], s.earlier[:last], nil
	s.session.Revise(s.squad)
}

func (s *setup) layoutTools(f *ui.Frame, room geom.Rect) {
	fighter := s.fighter()
	fitted := roster.Fit(fighter.Stats)
	f.Buttons(room.Row(0, 2, 4),
		ui.Control{
			ID: "fit", Label: "Fit HP", Hint: "Set HP to whatever the budget leaves, if it leaves any.",
			Disabled: fitted.Validate() != nil, Press: s.edit(func() { fighter.Stats = fitted }),
		},
		ui.Control{ID: "presets", Label: "Presets", Hint: "Choose a ready-made fighter.", Press: s.openPresets},
		ui.Control{ID: "random", Label: "Random", Hint: "Roll new numbers for this fighter.", Press: s.edit(func() { fighter.Stats = roster.Roll(s.Rand) })},
	)
	f.Buttons(room.Row(1, 2, 4),
		ui.Control{ID: "mask", Label: "Next mask", Hint: "Change this fighter's mask and name, and nothing else.", Press: s.edit(s.nextMask)},
		ui.Control{ID: "copy", Label: "Copy to all", Hint: "Give the whole team this fighter's numbers.", Press: s.edit(func() {
			for slot := range s.squad {
				s.squad[slot].Stats = fighter.Stats
			}
		})},
		ui.Control{ID: "teams", Label: "Teams", Hint: "Load a whole team, or keep this one.", Press: s.openTeams},
	)
}

func (s *setup) nextMask() {
	names, name := roster.Names(), s.fighter().Name
	for s.squad.Has(name) {
		name = names[(slices.Index(names, name)+1)%len(names)]
	}
	s.fighter().Name = name
}
