// Package campaign shows Road to Chief, and is the mode of its matches.
package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/shell"
)

// Route claims the campaign's matches.
func Route() app.Route {
	return app.Route{
		Mode: func(a *app.App, game *play.Game) app.Mode {
			rivals := campaign.Rivals()
			place := slices.IndexFunc(rivals, func(rival campaign.Rival) bool { return rival.ModeKey() == cmp.Or(game.ModeKey, game.PracticeFor) })
			if place < 0 {
				return nil
			}
			if game.ModeKey == "" {
				return roadPractice{freeplay.New(a, game), rivals[place]}
			}
			return roadMode{Mode: freeplay.New(a, game), rival: rivals[place], last: place == len(rivals)-1}
		},
	}
}

// Button leads to the road, and tells of any stars earned there.
func Button(a *app.App) ui.Control {
	button := ui.Control{ID: "road", Label: "Campaign: Road\u00a0to\u00a0Chief", Hint: "A campaign of nine rivals, each beaten by an idea.", Press: func() { ShowRoad(a) }}
	if earned, _ := progress.Load(a.Store).StarCount(); earned > 0 {
		button.Label += fmt.Sprintf(" %s%d", paint.Tint(stage.CoinColor, paint.Symbol("star", "Stars")), earned)
	}
	return button
}

// roadMode is a match against one of the campaign's rivals, for stars.
type roadMode struct {
	freeplay.Mode
	rival campaign.Rival
	// last is set for the rival whose seat is the prize.
	last bool
}

func (m roadMode) LeaderName(side duel.Side) string { return nameAgainst(m.Mode, m.rival, side) }

// nameAgainst returns the rival's name, for as long as the rival leads the side.
func nameAgainst(m freeplay.Mode, rival campaign.Rival, side duel.Side) string {
	if side == campaign.Player || !m.Game.LedBy(side, play.Computer) {
		return m.LeaderName(side)
	}
	return duelview.InColorOf(side, rival.Name)
}

// Header leads back to the road, from a scene that has a way back.
func (m roadMode) Header(usual shell.Header, _ int) shell.Header {
	if usual.Back != nil {
		usual.Back = func() { ShowRoad(m.App) }
	}
	return usual
}

func (roadMode) Options() app.Options {
	return app.Options{FinishCost: "A win then earns only the first star."}
}

func (m roadMode) Earn(*play.Session) { m.Progress().Award(m.rival, m.rival.Stars(m.Game)) }

// Ending lets the rival have a word, and offers the way on or another try.
func (m roadMode) Ending(s *play.Session, back func()) app.Ending {
	stars := m.rival.Stars(m.Game)
	toRoad := func() { ShowRoad(m.App) }
	review := replay.ReviewButton(m.App, m.Game, back)
	retry := ui.Control{ID: "retry", Label: "Try again", Press: m.retry}
	ending := app.Ending{
		Title:    freeplay.VictoryTitle(s, m),
		Epilogue: func(f *ui.Frame) ui.Block { return m.lastWord(f, stars) },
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
	if m.Game.Delegation.ByFinish {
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
	game.Sketch = m.Game.Record.Built[campaign.Player]
	m.App.Begin(game)
}

func (m roadMode) lastWord(f *ui.Frame, stars campaign.Stars) ui.Block {
	const maskSize = 60
	words, goals := m.rival.Gloat, ui.Block{}
	if stars.Won() {
		words, goals = m.rival.Beaten, goalsBlock(f, m.rival, stars, f.Bold(ui.NarrationText))
	}
	mask := func(box geom.Rect) { duelview.DrawMask(f, box, rivalFigure(m.rival)) }
	return ui.Stack(ui.WideGap, ui.Beside(geom.Pt(maskSize, maskSize), mask, f.TextBlock("“"+words+"”", f.Regular(ui.NarrationText))), goals)
}

// roadPractice is a match against a rival that was taken over from a review or a replay.
type roadPractice struct {
	freeplay.Mode
	rival campaign.Rival
}

func (m roadPractice) LeaderName(side duel.Side) string { return nameAgainst(m.Mode, m.rival, side) }

func (m roadPractice) Ending(s *play.Session, back func()) app.Ending {
	ending := m.Mode.Ending(s, back)
	ending.Title = freeplay.VictoryTitle(s, m)
	ending.Verdict = "This was practice, which earns no stars."
	ending.Lead = ui.Control{ID: "onward", Label: "The road", Press: func() { ShowRoad(m.App) }}
	return ending
}
