package builder

import (
	"errors"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// openPresets offers the ready-made fighters.
func (b *Builder) openPresets() {
	const leastCard, mostCard = 66, 190
	b.sh.Open(ui.Still(func(f *ui.Frame) {
		var cards []ui.Block
		for _, preset := range roster.Presets() {
			card := duelview.RecruitCard("preset-"+preset.Name.Key(), preset.Recruit, b.tribe, b.powers())
			card.Caption = preset.Character
			cards = append(cards, ui.Flexible(leastCard, mostCard, func(box geom.Rect) {
				card.Offer(f, ui.Control{Box: box, Name: preset.Character + ".", Press: b.editing(func() { b.takePreset(preset) })})
			}))
		}
		b.sh.SheetOf(f, "Ready-made fighters", shell.FullSheet, ui.Grid(ui.Pick(f, 4, 4, 2), ui.Gap, cards...))
	}))
}

func (b *Builder) takePreset(preset roster.Preset) {
	b.fighter().Stats = preset.Stats
	if !b.team.Has(preset.Name) {
		b.fighter().Name = preset.Name
	}
	b.sh.Close()
}

// openTeams offers the player's own teams and the ready-made ones.
func (b *Builder) openTeams() {
	const itemHeight = 58
	teams := lastTeam(b.sh.Store)
	for _, team := range library.Teams(b.sh.Store, b.owner()) {
		teams = append(teams, team.Value.Titled())
	}
	teams = append(teams, roster.ReadyTeams()...)
	page := 0
	b.sh.Open(ui.Still(func(f *ui.Frame) {
		list := f.ListBlock(ui.Pick(f, 2, 2, 1), itemHeight, len(teams), &page, func(i int, box geom.Rect) {
			load := b.editing(func() {
				b.team = teams[i].Team
				b.sh.Close()
			})
			duelview.OfferTeam(f, ui.Control{ID: "team-" + strconv.Itoa(i+1), Box: box, Default: true, Press: load}, teams[i], b.tribe)
		})
		keep := ui.Control{ID: "keep", Label: "Save my team under a name", Disabled: b.team.Validate() != nil, Press: func() {
			b.sh.Close()
			b.openNaming(teams)
		}}
		b.sh.SheetOf(f, "Teams", shell.WideSheet, list, f.ButtonRow(keep))
	}))
}

// owner returns who is building, if there is another person here to keep a secret from.
func (b *Builder) owner() library.TeamOwner {
	if !b.session.Shared() {
		return library.TeamOwner{}
	}
	return library.TeamOwner{Match: b.session.Record.ID, Side: b.session.Turn()}
}

// lastTeam returns the team that a lone player here last built, if there is one. A shared match's may be a secret, and a puzzle's is not theirs.
func lastTeam(s *store.Store) []roster.TitledTeam {
	for save := range library.MatchesWhere(s, func(m *library.MatchSummary) bool { return !m.Temporary }) {
		for side, team := range save.Value.Record.Built {
			if team.Built() && save.Value.Alone(duel.Side(side)) {
				return []roster.TitledTeam{{Title: "My last team", Team: team}}
			}
		}
	}
	return nil
}

// openNaming asks for a title that none of the other teams has, and keeps the team in the library.
func (b *Builder) openNaming(others []roster.TitledTeam) {
	taken := library.Titles{}
	for _, other := range others {
		taken.Add(other.Title)
	}
	title := taken.Free(string(b.team[0].Name) + "'s band")
	var problem error
	keep := func() {
		if problem == nil {
			b.sh.Close()
			b.keep(title)
		}
	}
	b.sh.Open(ui.Still(func(f *ui.Frame) {
		field := f.ControlBlock(ui.Control{
			ID: "title", Role: ui.RoleField, Name: "The team's name", Default: true,
			Entry: &ui.Entry{Text: title, Submit: keep, Set: func(text string) error {
				title = strings.TrimSpace(text)
				problem = checkTitle(title, taken)
				return problem
			}},
		})
		b.sh.SheetOf(f, "Name the team", shell.NarrowSheet, field,
			f.ButtonRow(ui.Control{ID: "save", Look: ui.Primary, Label: "Save", Disabled: problem != nil, Press: keep}))
	}))
}

func (b *Builder) keep(title string) {
	library.AddTeam(b.sh.Store, library.Team{Title: title, Team: b.team, Secret: b.owner()})
	if b.session.Shared() {
		b.sh.Notify("The team is saved. Your rival cannot see it until both teams are fielded.")
	} else {
		b.sh.Notify("The team is in your library.")
	}
}

func checkTitle(title string, taken library.Titles) error {
	if taken.Has(title) {
		return errors.New("another team has that name")
	}
	return library.CheckTitle(title)
}
