package library

import (
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/share"
)

// A matchShelf is the Library's list of matches. It opens only those that it shows, or that a filter must look into.
type matchShelf struct {
	app *app.App
	all []*matchRow
	// filter is an index into filters(). Of the first sifted of all, shown are those that pass it.
	filter, sifted int
	shown          []*matchRow
}

// A filter narrows the list. The first has no test, and so needs no facts.
type filter struct {
	label  string
	passes func(library.Facts) bool
}

func filters() []filter {
	all := []filter{
		{label: "All matches"},
		{"Unfinished", func(f library.Facts) bool { return !f.Finished }},
		{"Finished", func(f library.Facts) bool { return f.Finished }},
		{"By link", func(f library.Facts) bool { return f.ByLink }},
	}
	for _, set := range duel.RuleSets() {
		all = append(all, filter{duelview.RuleSet(set).Name, func(f library.Facts) bool { return f.Set == set }})
	}
	return all
}

// load lists the matches as they are stored now, through the same filter.
func (s *matchShelf) load() {
	s.all = listMatches(s.app)
	s.setFilter(s.filter)
}

func (s *matchShelf) setFilter(index int) {
	s.filter = index
	s.sifted = 0
	s.shown = nil
	if filters()[index].passes == nil {
		s.sifted = len(s.all)
		s.shown = s.all
	}
}

func (s *matchShelf) sifting() bool { return s.sifted < len(s.all) }

// sift puts some more matches through the filter.
func (s *matchShelf) sift(dt float64) {
	passes := filters()[s.filter].passes
	s.app.InSlices(dt, func(int) bool {
		row := s.all[s.sifted]
		if passes(row.facts(s.app)) {
			s.shown = append(s.shown, row)
		}
		s.sifted++
		return !s.sifting()
	})
}

// layoutTools lays out the filter, and the button that deletes all that it lets through.
func (s *matchShelf) layoutTools(f *ui.Frame, row geom.Rect, refiltered func()) {
	deleteBox := row.CutRight(ui.Pick(f, 170.0, 130, 84), ui.Gap)
	label := filters()[s.filter].label
	if !s.sifting() {
		label += ": " + strconv.Itoa(len(s.shown))
	}
	f.Pager("filter", "filter", row, label, s.filter, len(filters()), func(to int) {
		s.setFilter(to)
		refiltered()
	})
	f.Add(ui.Control{
		ID: "delete-all", Box: deleteBox, Label: ui.Pick(f, "Delete these", "Delete these", "Delete"), Name: "Delete all of these matches",
		Disabled: s.sifting() || len(s.shown) == 0, Press: s.askToDeleteShown,
	})
}

func (s *matchShelf) askToDeleteShown() {
	doomed := s.shown
	question := ui.Counted(len(doomed), "Delete 1 match?", "Delete %d matches?")
	detail := fmt.Sprintf("That is all that is listed under “%s”, and cannot be brought back. Stars, streaks and teams stay.", filters()[s.filter].label)
	s.app.Confirm(question, detail, "Delete", func() {
		for _, row := range doomed {
			row.Delete()
		}
		s.load()
	})
}

func (s *matchShelf) layoutItem(f *ui.Frame, i int, box geom.Rect) {
	row := s.shown[i]
	row.describe(s.app)
	state := row.State
	if row.YourTurn {
		state = paint.Tint(f.Theme.Accent, state)
	}
	card := ui.Control{ID: "match-" + strconv.Itoa(i+1), Box: box, Disabled: row.Game == nil, Press: func() { s.open(row) }}
	layoutRow(f, card, row.name, row.rules, state, dateOf(f, s.app, row.Entry))
	if row.YourTurn {
		f.Border(box, 2, f.Theme.Accent)
	}
}

func (s *matchShelf) open(row *matchRow) {
	game := row.Game
	buttons := []ui.Control{{ID: "continue", Look: ui.Primary, Label: "Continue", Press: row.Resume}}
	if game.Finished() {
		buttons = []ui.Control{{ID: "result", Look: ui.Primary, Label: "Result", Press: row.Resume}}
		if len(game.Record.Choices) > 0 { // or it was resigned with nothing to show
			buttons = append(buttons, replay.WatchButton(s.app, game, func() { Show(s.app) }), share.Button(s.app.Shell, game))
		}
	}
	s.app.Offer(row.name, append(buttons, deleteButton(s.app, "match", func() {
		row.Delete()
		s.load()
	}))...)
}
