package gauntlet

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/coach"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/shell"
)

// A fightMode is one of a run's fights. The run's save holds it.
type fightMode struct {
	app.Local
	journey *journey
	// index counts the run's fights from 0.
	index int
}

// playFight takes up the latest fight where it was left.
func playFight(j *journey) {
	game := j.run.Game()
	game.ResumePoint = j.save.Value.ResumePoint
	if len(game.Arranged) == 0 {
		game.Arranged = carriedOrder(j.run)
	}
	j.app.PlayWithSaver(&game, fightMode{journey: j, index: len(j.run.Fights) - 1})
}

// carriedOrder returns the order in which the team left off, with any recruit last, until the latest fight has one of its own.
func carriedOrder(run *gauntlet.Run) []duel.FighterID {
	latest := len(run.Fights) - 1
	if latest == 0 || lastFullOrder(run.Fight()) != nil {
		return nil
	}
	order := lastFullOrder(&run.Fights[latest-1])
	team := gauntlet.PlayerSide.Fighters()
	for _, id := range team[:len(run.Team)] {
		if !slices.Contains(order, id) {
			order = append(order, id)
		}
	}
	return order
}

// lastFullOrder returns the player's last order in a fight before anyone fell, or nil if none has been given.
func lastFullOrder(fight *gauntlet.Fight) []duel.FighterID {
	var order []duel.FighterID
	for _, event := range play.Events(fight.Record) {
		if round, ok := event.(duel.RoundBegan); ok && len(round.Orders[gauntlet.PlayerSide]) >= len(order) {
			order = round.Orders[gauntlet.PlayerSide]
		}
	}
	return order
}

func (m fightMode) fight() *gauntlet.Fight { return &m.journey.run.Fights[m.index] }

func (m fightMode) LeaderName(side duel.Side) string {
	if side == gauntlet.PlayerSide {
		return duelview.TribeName(side)
	}
	return duelview.InColorOf(side, m.fight().Rival.Name())
}

// Header has the totems in place of the hint, since a score is the player's own.
func (m fightMode) Header(usual shell.Header, _ int) shell.Header {
	usual.Buttons = []ui.Control{m.journey.totemsButton(m.fight().Rival.Powers...)}
	if !m.journey.run.Over() {
		usual.Menu = append(usual.Menu, m.journey.abandonButton())
	}
	return usual
}

// WayOut shows the rival, since no computer may play a run for the player.
func (m fightMode) WayOut(ui.Control) ui.Control {
	return ui.Control{ID: "rival", Label: "The rival", Press: func() { m.journey.openRival(m.fight().Rival) }}
}

func (m fightMode) Options() app.Options {
	setting := regionOf(m.index / gauntlet.StageLength).Setting
	setting.Idol = stage.Idol(m.fight().Rival.Boss)
	return app.Options{Setting: setting, Advice: m.advice(), FewerButtons: true}
}

func (m fightMode) Terms() play.Terms { return m.journey.run.PlayTerms() }

func (m fightMode) advice() string {
	rival := m.fight().Rival
	hides := rival.Shown < len(rival.Team)
	switch {
	case len(rival.Powers) > 0 && hides:
		return "Their " + duelview.PowerWords(rival.Powers[0]) + " Places with a question mark are a guess."
	case len(rival.Powers) > 0:
		return "Their " + duelview.PowerWords(rival.Powers[0])
	case hides:
		return "This rival hides part of its order. Places with a question mark are a guess."
	}
	return "The rival shows its order, so what you see will happen. Drag your fighters to light their powers."
}

func (fightMode) Lessons(*play.Session) []coach.Lesson { return nil }

// Earn has nothing to add to Save.
func (fightMode) Earn(*play.Session) {}

func (m fightMode) Save(s *play.Session) {
	j := m.journey
	if j.save.Stale() { // GiveWay is about to take that up
		return
	}
	if j.run.Phase == gauntlet.Fighting {
		if err := j.run.Follow(s.Record); err != nil { // the session began from the run's own record
			panic(err)
		}
	}
	j.save.Value.ResumePoint = s.ResumePoint
	j.write()
}

func (m fightMode) GiveWay() bool { return m.journey.GiveWay() }

// Ending lets a boss have the last word, or shows the totem that was won.
func (m fightMode) Ending(_ *play.Session, back func()) app.Ending {
	j, fight := m.journey, m.fight()
	ending := app.Ending{
		Title:  "Defeated",
		Mourns: !fight.Won(),
		Lead:   ui.Control{ID: "onward", Label: "Onward", Press: j.proceed},
		Others: []ui.Control{{ID: "watch", Label: "Watch", Press: func() { m.watch(back) }}},
	}
	if fight.Won() {
		ending.Title = "You win!"
		ending.Verdict = m.earnings()
	} else if len(fight.Rival.Powers) > 0 {
		ending.Verdict = "They had " + duelview.PowerWords(fight.Rival.Powers[0])
	}
	if j.run.Over() {
		ending.Lead.Label = "See your run"
	}
	if boss, ok := gauntlet.BossOf(fight.Rival.Boss); ok {
		words := boss.Voice.Winning
		if fight.Won() {
			words = boss.Voice.Losing
		}
		ending.Epilogue = func(f *ui.Frame, room geom.Rect) { layoutSpeech(f, room, boss, words) }
		j.speak(boss)
	} else if totem := fight.Rival.Prize.Totem; fight.Won() && totem != (duel.Power{}) {
		ending.Epilogue = func(f *ui.Frame, room geom.Rect) { powerEntry(totem, "is yours").show(f, "prize", room) }
	}
	return ending
}

func (m fightMode) earnings() string {
	j, fight := m.journey, m.fight()
	words := fmt.Sprintf("%+d points, which makes %d.", fight.Points, j.run.Score())
	if toBeat := j.save.Value.ToBeat; toBeat > 0 {
		words += fmt.Sprintf(" Your friend had %d.", toBeat)
	}
	if !j.run.Over() {
		words += "\n" + coinWords(fight)
	}
	return words
}

// coinWords says where the coins of a won fight came from.
func coinWords(fight *gauntlet.Fight) string {
	if prize := fight.Rival.Prize.Coins; prize > 0 {
		return fmt.Sprintf("%+d coins: %d prize + %d from duels.", fight.Coins, prize, fight.DuelCoins())
	}
	return fmt.Sprintf("%+d coins from duels.", fight.Coins)
}

func (m fightMode) watch(back func()) {
	replay.ShowIn(m.journey.app, m, &play.Game{Record: m.fight().Record}, back)
}
