package modes

import (
	"cmp"
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/campaign"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/progress"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/shell"
)

// Road is the route to the campaign.
func Road() app.Route {
	return app.Route{
		ID: "road", Icon: "flag", Label: "Road to Chief", Open: showRoad, Badge: roadBadge,
		Mode: func(a *app.App, game *play.Game) app.Mode {
			rivals := campaign.Rivals()
			place := slices.IndexFunc(rivals, func(rival campaign.Rival) bool { return rival.Quest() == cmp.Or(game.Quest, game.PracticeFor) })
			if place < 0 {
				return nil
			}
			if game.Quest == "" {
				return roadPractice{freePlay{a, game}, rivals[place]}
			}
			return roadMode{freePlay: freePlay{a, game}, rival: rivals[place], last: place == len(rivals)-1}
		},
	}
}

func roadBadge(a *app.App) string {
	earned, all := progress.Load(a.Store).StarCount()
	return fmt.Sprintf("%s%d of %d", paint.Tint(stage.CoinColor, paint.Symbol("star", "Stars")), earned, all)
}

// roadMode is a match against one of the campaign's rivals, for stars.
type roadMode struct {
	freePlay
	rival campaign.Rival
	// last is set for the rival whose seat is the prize.
	last bool
}

func (m roadMode) LeaderName(side duel.Side) string { return m.nameAgainst(m.rival, side) }

// nameAgainst returns the rival's name, for as long as the rival leads the side.
func (m freePlay) nameAgainst(rival campaign.Rival, side duel.Side) string {
	if side == campaign.Player || !m.game.LedBy(side, play.Computer) {
		return m.LeaderName(side)
	}
	return duelview.InColorOf(side, rival.Name)
}

// Header leads back to the road, from a scene that has a way back.
func (m roadMode) Header(usual shell.Header, _ int) shell.Header {
	if usual.Back != nil {
		usual.Back = func() { showRoad(m.app) }
	}
	return usual
}

// WayOut says what it costs.
func (roadMode) WayOut(usual ui.Control) ui.Control {
	usual.Hint += " A win then earns only the first star."
	return usual
}

func (m roadMode) Earn(*play.Session) { m.progress().Award(m.rival, m.rival.Stars(m.game)) }

// Ending lets the rival have a word, and offers the way on or another try.
func (m roadMode) Ending(s *play.Session, back func()) app.Ending {
	stars := m.rival.Stars(m.game)
	toRoad := func() { showRoad(m.app) }
	review := replay.ReviewButton(m.app, m.game, back)
	retry := ui.Control{ID: "retry", Label: "Try again", Press: m.retry}
	ending := app.Ending{
		Title:    victoryTitle(s, m),
		Epilogue: func(f *ui.Frame, room geom.Rect) { m.layoutLastWord(f, room, stars) },
		Back:     toRoad,
	}
	if !stars.Won() {
		ending.Verdict = "Hint: " + m.rival.Hint
		ending.Lead = retry
		ending.Others = []ui.Control{review, {ID: "onward", Label: "The road", Press: toRoad}}
		return ending
	}
	ending.Lead = ui.Control{ID: "onward", Label: "Onward", Press: toRoad}
	ending.Others = []ui.Control{review, retry}
	if m.game.Delegation.ByFinish {
		ending.Verdict = "Finish for me earns only the first star."
	}
	if m.last {
		ending.Title = "You are Chief!"
	}
	return ending
}

// retry starts from the team that has just fought.
func (m roadMode) retry() {
	game := m.rival.Game()
	game.Sketch = m.game.Record.Built[campaign.Player]
	m.app.Begin(game)
}

func (m roadMode) layoutLastWord(f *ui.Frame, room geom.Rect, stars campaign.Stars) {
	words := m.rival.Gloat
	if stars.Won() {
		words = m.rival.Beaten
		style := f.Bold(ui.NarrationText)
		height := min(room.H*0.45, float64(len(stars))*style.Size*1.7)
		layoutGoals(f, room.CutBottom(height, 2), m.rival, stars, style)
	}
	maskWidth := ui.Pick(f, 84.0, 52, 56)
	duelview.DrawMask(f, room.CutLeft(maskWidth, ui.Gap), rivalFigure(m.rival))
	f.Text(room, "“"+words+"”", f.Regular(ui.NarrationText))
}

// roadPractice is a match against a rival that was taken over from a review or a replay.
type roadPractice struct {
	freePlay
	rival campaign.Rival
}

func (m roadPractice) LeaderName(side duel.Side) string { return m.nameAgainst(m.rival, side) }

func (m roadPractice) Ending(s *play.Session, back func()) app.Ending {
	ending := m.freePlay.Ending(s, back)
	ending.Title = victoryTitle(s, m)
	ending.Verdict = "This was practice, which earns no stars."
	ending.Lead = ui.Control{ID: "onward", Label: "The road", Press: func() { showRoad(m.app) }}
	return ending
}
