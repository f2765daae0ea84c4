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
		s.about = "Four fighters a side duel in pairs, and the last team standing wins. Play now, or a move a day."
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
	a := s.app
	room := shell.Room(f)
	var panel geom.Rect
	switch f.Form {
	case ui.Wide:
		const width, height = 980, 176
		panel = room.CutBottom(height, 0).Limit(width, height)
	case ui.Short:
		panel = room.CutRight(room.W*0.52, ui.Gap)
	case ui.Tall:
		const height = 280
		panel = room.CutBottom(height, 0)
	}
	stage.Sparring(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), &s.teams)
	a.Header(f, shell.Header{Title: "A challenge", Back: a.Home})

	form := f.Panel(panel, stage.TribeOf(duel.Team1).Palette.Main)
	small := f.Muted(ui.TipText)
	footnote := form.CutBottom(f.TextHeight(smallPrint(a), small, form.W), ui.Gap)
	var words geom.Rect
	if f.Form == ui.Wide {
		words = form.CutLeft(form.W/2, 2*ui.Gap)
	} else {
		words = form.CutTop(form.H-ui.Stacked(2, ui.Touch, ui.Gap)-ui.Gap, ui.Gap)
	}
	headline := f.Bold(ui.CoverText)
	f.Text(words.CutTop(headline.Size*paint.LineHeight, ui.TightGap), s.headline, headline)
	f.Text(words, s.about, f.Regular(ui.BodyText).Top())
	accept := s.name.layout(f, form.Row(0, 2, ui.Gap), ui.Control{ID: "accept", Label: "Accept"}, s.accept)
	f.Buttons(form.Row(1, 2, ui.Gap), rulesButton(a, s.invitation.Terms), accept)
	f.Text(footnote, smallPrint(a), small)
}
