package friend

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// Invite makes an invitation to the terms of a record, and shows it. It asks for the player's name only if they have never given one.
func Invite(a *app.App, match record.Record) {
	terms := match.Terms()
	terms.ID = a.Rand.Uint32()
	invite := func(name string) { openTable(a, a.Tables.Add(online.Invite(name, terms))) }
	if name := a.Settings().Name; online.CheckName(name) == nil {
		invite(name)
	} else {
		askName(a, invite)
	}
}

// An inviteScreen is where the rules of a match with a friend are chosen.
type inviteScreen struct {
	app *app.App
	set duel.RuleSet
}

func showInvite(a *app.App) { a.Show(ui.Still((&inviteScreen{app: a, set: duel.Advanced}).layout)) }

func (s *inviteScreen) invite() {
	rules := s.set.Rules()
	Invite(s.app, record.New(rules, rules.HasCallOuts(), s.app.Rand.Uint64()))
}

func (s *inviteScreen) layout(f *ui.Frame) {
	a := s.app
	size := ui.Pick(f, geom.Pt(640, 300), geom.Pt(640, 270), geom.Pt(440, 290))
	duelview.Backdrop(f, 0)
	room := a.Header(f, shell.Header{Title: "Play a friend", Back: a.Home})
	room = f.Panel(room.Limit(size.X, size.Y), f.Theme.Accent)

	sets := duel.RuleSets()
	var options []ui.Option
	for _, set := range sets {
		options = append(options, ui.Option{Key: set.String(), Label: duelview.RuleSet(set).Name})
	}
	f.Choices("rules", "Rules", room.CutTop(ui.ChooserHeight(f), ui.Gap), options, slices.Index(sets, s.set), func(i int) { s.set = sets[i] })
	others := room.CutBottom(ui.ButtonHeight, ui.Gap)
	f.Buttons(room.CutBottom(ui.SheetButtonHeight, ui.Gap), ui.Control{ID: "invite", Look: ui.Primary, Label: "Make an invitation", Default: true, Press: s.invite})
	f.Text(room, duelview.RuleSet(s.set).About, f.Muted(ui.LeadText))
	f.Buttons(others,
		ui.Control{ID: "tables", Label: "Your matches", Disabled: len(a.Tables.Watched()) == 0, Press: func() { ShowList(a) }},
		share.PasteButton(a.Shell),
		ui.Control{ID: "rename", Label: "Your name", Press: func() { askName(a, func(string) {}) }},
	)
}
