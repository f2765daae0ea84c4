package gauntlet

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/coach"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/shell"
)

// modeKey marks a run's fights, so that a match taken over from one's replay is known for practice.
const modeKey = "gauntlet"

// A fightMode is one of a run's fights, as it is played or watched.
type fightMode struct {
	freeplay.Mode
	journey *journey
	rival   gauntlet.Rival
	// index counts the run's fights from 0.
	index int
}

// playFight takes up the fight under way where it was left.
func playFight(j *journey) {
	game := j.save.Value.Fight()
	if len(game.Arranged) == 0 && len(game.Record.Choices) <= 1 { // the rival's first order
		game.Arranged = carriedOrder(j.run)
	}
	j.app.PlayWithSaver(game, fightMode{freeplay.New(j.app, game), j, j.run.Rivals[0], j.run.Cleared()})
}

// watchFight replays one that has ended.
func (j *journey) watchFight(index int, back func()) {
	fight := j.run.Fights[index]
	game := &play.Game{Record: fight.Record, ModeKey: modeKey}
	replay.ShowIn(j.app, fightMode{freeplay.New(j.app, game), j, fight.Rival, index}, game, back)
}

// carriedOrder returns the order in which the team's masks began the last fight, with any new ones last.
func carriedOrder(run *gauntlet.Run) []duel.FighterID {
	last := run.LastFight()
	if last == nil {
		return nil
	}
	team := gauntlet.PlayerSide.Fighters()
	var order []duel.FighterID
	for _, event := range play.Events(last.Record) {
		if round, ok := event.(duel.RoundBegan); ok && round.Round == 1 {
			for _, id := range round.Orders[gauntlet.PlayerSide] {
				if slot := run.SlotOf(last.Record.Built[gauntlet.PlayerSide][slices.Index(team[:], id)].Name); slot >= 0 {
					order = append(order, team[slot])
				}
			}
		}
	}
	for _, id := range team[:len(run.Team)] {
		if !slices.Contains(order, id) {
			order = append(order, id)
		}
	}
	return order
}

func (m fightMode) LeaderName(side duel.Side) string {
	if side == gauntlet.PlayerSide {
		return duelview.TribeName(side)
	}
	return duelview.InColorOf(side, m.rival.Name())
}

// Header has the team in place of the hint, since a score is the player's own.
func (m fightMode) Header(usual shell.Header, _ int) shell.Header {
	usual.Buttons = []ui.Control{m.journey.teamButton()}
	usual.Menu = append(usual.Menu, m.journey.abandonButton())
	return usual
}

func (m fightMode) Options() app.Options {
	run := m.journey.run
	setting := regionOf(m.index / gauntlet.StageLength).Setting
	if m.rival.Boss == "" && m.index/gauntlet.StageLength == run.Stage() {
		setting.Idol = stage.Idol(run.Boss.Boss) // who watches until its own turn comes
	}
	rival := &ui.Control{ID: "rival", Label: "The rival", Press: func() { m.journey.openRival(m.rival) }}
	return app.Options{Setting: setting, Advice: m.advice(), OwnButton: rival, Onward: m.journey.finishFight, SaveKey: m.journey.save.Key}
}

func (m fightMode) advice() string {
	idea, advice := ideaOf(m.rival)
	switch {
	case m.index == 0 && m.journey.unlocks == 0:
		return "The rival shows its order, so what you see will happen. Drag your fighters to find the best."
	case m.rival.Boss != "":
		return m.ruleWords(idea)
	}
	return idea + " " + advice
}

// ruleWords says how a boss's rule stands in the present round.
func (m fightMode) ruleWords(rule string) string {
	match, _ := m.Game.Record.Replay(nil) // a session is playing it
	giant := m.rival.Team[0]
	duels := min(len(match.Standing(gauntlet.PlayerSide)), len(match.Standing(gauntlet.RivalSide)))
	switch {
	case match.Fighter(gauntlet.RivalSide.Fighters()[0]).Defeated():
		return fmt.Sprintf("%s has fallen, and its rule is over.", giant.Name)
	case giant.Power.Kind == duel.Brand && duels > 0:
		return fmt.Sprintf("%s: Your fighter in duel %d burns for %d HP this round.", duelview.PowerName(duel.Brand), duel.BrandedDuel(match.Round(), duels)+1, giant.Power.Amount)
	}
	return rule
}

func (m fightMode) Terms() play.Terms { return m.journey.run.PlayTerms() }

func (fightMode) Lessons(*play.Session) []coach.Lesson { return nil }

// Save keeps the fight's choices. The run learns nothing of them until [journey.finishFight].
func (m fightMode) Save(s *play.Session) {
	if save := m.journey.save; !save.Stale() { // GiveWay is about to take up a stale one
		save.Value.Choices, save.Value.ResumePoint = slices.Clone(s.Record.Choices), s.ResumePoint
		save.Write()
	}
}

func (m fightMode) GiveWay() bool { return m.journey.GiveWay() }

// finishFight gives the run the result of a fight that has been shown to its end.
func (j *journey) finishFight() {
	if !j.change(j.save.Value.Settle) {
		return
	}
	switch fight := j.run.LastFight(); {
	case !fight.Won():
		j.proceed()
	case fight.Rival.Boss != "":
		j.showBoss(fight.Rival, true)
	default:
		j.app.Sound.Play(sound.Coins, 1)
		j.proceed()
	}
}
