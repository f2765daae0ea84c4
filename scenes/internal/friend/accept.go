package friend

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// A challengeScreen shows who invites the player, and the fighters. Nothing is stored or contacted until they accept.
type challengeScreen struct {
	app        *app.App
	invitation online.Invitation
	teams      [2][duel.TeamSize]stage.Figure
	name       *nameField
	headline   string
	about      string
}

func greetGuest(a *app.App, invitation online.Invitation) {
	rules := invitation.Terms.Rules
	_, host := drawnNames(a, "", invitation.Host)
	s := &challengeScreen{
		app: a, invitation: invitation, teams: fightersOf(&invitation.Terms), name: newNameField(a),
		headline: fmt.Sprintf("%s challenges you!", duelview.InColorOf(duel.Team1, host)),
		about:    duelview.RulesName(rules) + ". " + duelview.RuleSet(rules.Set).About,
	}
	if isNewTo(a, rules) {
		s.about = gameInBrief + " Play now, or a move a day."
	}
	a.Show(ui.Still(s.layout))
	a.Announce(paint.Plain(s.headline + " " + s.about))
	share.Bookmark(a.Shell, invitation.Link())
}

// fightersOf returns the dealt teams, or the first of the pool. Where teams are yet to be built, some stand in.
func fightersOf(terms *record.Record) [2][duel.TeamSize]stage.Figure {
	figures := duelview.PosterTeams()
	teams, dealt := terms.Teams()
	if !dealt && !terms.Drafted() {
		return figures
	}
	for side := range duel.Side(2) {
		for slot := range duel.TeamSize {
			recruit := teams[side][slot]
			if !dealt {
				recruit = terms.Pool[2*slot+int(side)]
			}
			figures[side][slot] = stage.Figure{Name: recruit.Name, Tribe: stage.TribeOf(side), Stats: recruit.Stats}
		}
	}
	return figures
}

func (s *challengeScreen) accept(name string) {
	openTable(s.app, s.app.Tables.Add(s.invitation.Accept(name)))
}

func (s *challengeScreen) layout(f *ui.Frame) {
	const mostWidth = 980
	a := s.app
	accept := s.name.button(ui.Control{ID: "accept", Label: "Accept"}, s.accept)
	words := ui.Stack(ui.TightGap, f.TextBlock(s.headline, f.Bold(ui.CoverText)), f.TextBlock(s.about, f.Regular(ui.BodyText).Top()))
	form := ui.Stack(ui.Gap, s.name.block(f, accept), f.ButtonRow(rulesButton(a, s.invitation.Terms), accept))
	body := ui.Stack(ui.WideGap, words, form)
	if f.Form == ui.Wide {
		body = ui.Columns(ui.WideGap, words, form)
	}
	band := stage.TribeOf(duel.Team1).Palette.Main
	panel := f.PanelBlock(band, ui.Stack(ui.Gap, body, f.TextBlock(smallPrint(a), f.Muted(ui.TipText))))

	ring := shell.Room(f)
	var box geom.Rect
	if f.Form == ui.Short {
		box = ring.CutRight(ring.W*0.55, ui.Gap)
	} else {
		width := min(mostWidth, ring.W)
		box = ring.CutBottom(panel.Height(width), 0).Limit(width, f.Bounds.H)
	}
	stage.Sparring(f.Canvas, stage.Frame(f.Bounds, ring), f.Ambient(), &s.teams)
	a.Header(f, shell.Header{Title: "A challenge", Back: a.Home})
	panel.Center(box)
}
