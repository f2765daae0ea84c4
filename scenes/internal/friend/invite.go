// Package friend is Play a friend: inviting, accepting, and playing someone who is elsewhere.
package friend

import (
	"slices"

	"tournament-duel/scenes/internal/share"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// PlayAFriend is the route to an invitation, or to the matches that await the player. A game that has no relay does not offer it.
func PlayAFriend() app.Route {
	return app.Route{
		ID: "friend", Icon: "link", Label: "Play a friend",
		Open: func(a *app.App) {
			if len(a.Courier.Calling()) > 0 {
				showTables(a)
			} else {
				showInvite(a)
			}
		},
		Badge: func(a *app.App) string {
			if len(a.Courier.Calling()) > 0 {
				return "Your turn"
			}
			return ""
		},
		Standing: func(a *app.App) app.Standing {
			if a.Network == nil {
				return app.Hidden
			}
			return app.Listed
		},
	}
}

// An inviteScreen is where the rules of a live match are chosen.
type inviteScreen struct {
	app    *app.App
	set    duel.RuleSet
	powers bool
	name   *nameField
	// tables counts the live matches that the player has already.
	tables int
}

func showInvite(a *app.App) {
	s := &inviteScreen{app: a, set: duel.Advanced, name: newNameField(a), tables: len(a.Courier.Recent())}
	a.Show(ui.Still(s.layout))
}

func (s *inviteScreen) rules() duel.Rules {
	if s.powers && s.set.Rules().HasUpgrades() {
		return s.set.WithPowers().Rules()
	}
	return s.set.Rules()
}

func (s *inviteScreen) invite(name string) {
	a := s.app
	terms := record.Record{ID: a.Rand.Uint32(), Rules: s.rules()}
	if terms.Rules.HasCallOuts() {
		terms.Pool = roster.DraftFor(terms.Rules.Set, a.Rand.Uint64()).Pool
	}
	OpenTable(a, a.Courier.Add(online.Invite(a.Network.Crypto, name, terms)))
}

func (s *inviteScreen) layout(f *ui.Frame) {
	size := ui.Pick(f, geom.Pt(900, 330), geom.Pt(820, 290), geom.Pt(440, 520))
	duelview.Backdrop(f, 0)
	room := s.app.Header(f, shell.Header{Title: "Play a friend", Back: s.app.Home})
	room = f.Panel(room.Limit(size.X, size.Y), f.Theme.Accent)
	var rules, others geom.Rect
	if f.Form == ui.Tall {
		others = room.CutBottom(ui.ButtonHeight, ui.Gap)
		rules = room.CutTop(room.H*0.46, ui.Gap)
	} else {
		rules = room.CutLeft(room.W/2-10, ui.Pick(f, 36.0, 16, 0))
		others = rules.CutBottom(ui.ButtonHeight, ui.Gap)
	}
	s.layoutRules(f, rules)
	s.name.layout(f, room, ui.Control{ID: "invite", Label: "Make an invitation"}, s.invite)
	f.Buttons(others, ui.Control{
		ID: "tables", Label: "Your matches", Disabled: s.tables == 0, Press: func() { showTables(s.app) },
	}, share.PasteButton(s.app.Shell))
}

func (s *inviteScreen) layoutRules(f *ui.Frame, room geom.Rect) {
	sets := duel.RuleSets()
	var options []ui.Option
	for _, set := range sets {
		options = append(options, ui.Option{Key: set.String(), Label: duelview.RuleSet(set).Name})
	}
	f.Choices("rules", "Rules", room.CutTop(ui.ChooserHeight(f), ui.Gap), options, slices.Index(sets, s.set), func(i int) { s.set = sets[i] })
	switchRow := room.CutBottom(ui.Touch, 0)
	f.Text(room, duelview.RuleSet(s.set).About, f.Muted(ui.LeadText))
	if s.rules().HasUpgrades() {
		f.Checkbox(ui.Control{ID: "powers", Box: switchRow, Label: "Each mask has a power", Selected: s.powers, Press: func() { s.powers = !s.powers }})
	}
}
