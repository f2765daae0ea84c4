package scenes

import (
	"math"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// A director acts out events one after another, and keeps the board in step.
// The match is decided before it starts, so no speed or skip can change a result.
type director struct {
	sh    *shell.Shell
	board play.Board
	ring  stage.Ring

	queue    []duel.Event
	wait     float64 // seconds until the next event
	swinging bool    // the next event is a blow that is on its way
	caption  string
	duelists [2]duel.FighterID
	// night and trails follow the board, a little late.
	night  float64
	trails [2 * duel.TeamSize]float64
}

// newDirector returns a director who has shown all of a record but the given last events.
func newDirector(sh *shell.Shell, r record.Record, unseen []duel.Event) *director {
	d := &director{sh: sh, board: play.NewBoard(r)}
	events := play.Events(r)
	d.glimpse(events[:len(events)-len(unseen)])
	d.settle()
	d.take(unseen)
	return d
}

// take queues events, and reports whether any are waiting to be shown.
func (d *director) take(events []duel.Event) bool {
	d.queue = append(d.queue, events...)
	return len(d.queue) > 0
}

func (d *director) idle() bool { return len(d.queue) == 0 && d.wait <= 0 }

// moving reports whether the picture would change if time passed.
func (d *director) moving() bool {
	return !d.idle() || d.ring.Busy() || slices.ContainsFunc(d.board.Cards[:], func(c play.Card) bool { return d.trails[c.ID-1] > float64(c.HP) })
}

// play lets dt seconds of the show pass.
func (d *director) play(dt float64) {
	d.wait -= d.ring.Update(dt)
	for d.wait <= 0 && len(d.queue) > 0 {
		event := d.queue[0]
		if blow, ok := event.(duel.Struck); ok && !d.swinging {
			d.swinging = true
			d.swing(blow.Attacker.ID, blow.Target.ID)
			d.wait += stage.ImpactTime
			continue
		}
		d.queue, d.swinging = d.queue[1:], false
		d.tell(event)
		d.wait += d.perform(event)
	}
	d.wait = max(d.wait, 0)
	d.follow(dt)
}

func (d *director) follow(dt float64) {
	dusk := 1 - min(d.board.Health(duel.Team1), d.board.Health(duel.Team2))
	d.night = geom.Lerp(dusk, d.night, math.Exp(-2*dt))
	for i, card := range d.board.Cards {
		d.trails[i] = max(float64(card.HP), d.trails[i]-0.3*float64(card.StartHP)*dt)
	}
}

// skip shows all that is queued at once.
func (d *director) skip() {
	for _, event := range d.queue {
		d.tell(event)
	}
	d.queue, d.wait, d.swinging = nil, 0, false
	d.settle()
}

// settle puts everyone where the board has them, with nothing moving.
func (d *director) settle() {
	d.ring = stage.Ring{}
	d.follow(math.MaxInt32)
	for _, card := range d.board.Cards {
		if card.Update.Cause == duel.Rest {
			d.ring.Do(card.ID, stage.Nap)
		}
	}
	d.call(d.duelists[:]...)
	d.ring.Settle()
}

func (d *director) call(fighters ...duel.FighterID) {
	d.ring.Call(slices.DeleteFunc(slices.Clone(fighters), func(id duel.FighterID) bool { return id == 0 || d.board.Card(id).Defeated() })...)
}

// glimpse adds events to the board with no show at all.
func (d *director) glimpse(events []duel.Event) {
	d.board.Show(events...)
	for _, event := range events {
		switch e := event.(type) {
		case duel.Called:
			d.duelists = [2]duel.FighterID{e.Fighter.ID}
		case duel.DuelBegan:
			d.duelists = [2]duel.FighterID{e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID}
		case duel.RestBegan:
			d.duelists = [2]duel.FighterID{}
		}
	}
}

// tell adds an event to the board, and puts it into words.
func (d *director) tell(event duel.Event) {
	d.glimpse([]duel.Event{event})
	line := narrate(&d.board, event)
	if line == "" {
		return
	}
	d.sh.Announce(paint.Plain(line))
	// Fatigue follows every duel, and would only hide how that went.
	if update, ok := event.(duel.Updated); !ok || update.Cause != duel.Fatigue {
		d.caption = line
	}
}

func (d *director) swing(attacker, target duel.FighterID) {
	d.ring.Call(attacker, target)
	d.ring.Do(attacker, stage.Strike)
	d.sh.Sound.Play(sound.Swing, 0.9+0.05*float64(attacker.Slot()))
}

// perform starts an event's show, and returns the seconds that it takes.
func (d *director) perform(event duel.Event) float64 {
	switch e := event.(type) {
	case duel.RoundBegan:
		d.ring.Wake()
		d.ring.Proclaim("Round "+strconv.Itoa(e.Round), stage.Bone)
		d.sh.Sound.Play(sound.Horn, 1)
		return 0.2
	case duel.Called:
		d.call(e.Fighter.ID)
		return 0.55
	case duel.DuelBegan:
		d.call(d.duelists[:]...)
		return 0.3
	case duel.Upgraded:
		return d.upgrade(e)
	case duel.Struck:
		return d.strike(e)
	case duel.Updated:
		return d.update(e)
	case duel.RestBegan:
		d.call()
		for _, fighter := range e.Fighters {
			d.ring.Do(fighter.ID, stage.Nap)
		}
		return 0.2
	case duel.MatchEnded:
		for _, id := range e.Winner.Fighters() {
			d.ring.Do(id, stage.Cheer)
		}
		d.ring.Rouse(1)
		return 0.6
	}
	return 0
}

func (d *director) upgrade(e duel.Upgraded) float64 {
	if e.Fighter.Coins >= 2*duel.UpgradeCost { // one of a spree, of which only the end is worth a show
		d.sh.Sound.Play(sound.Coins, 1.2)
		return 0.03
	}
	id, color := e.Fighter.ID, stage.StatColor(e.Stat)
	d.ring.Do(id, stage.Flex)
	d.ring.Aura(id, color)
	d.ring.Say(id, signed(d.board.Rules.UpgradePoints())+" "+e.Stat.String(), color)
	d.sh.Sound.Play(sound.Upgrade, 1)
	return 0.5
}

func (d *director) strike(e duel.Struck) float64 {
	// A blow looks heavy partly for its size, and partly for what it takes of its target.
	damage := float64(e.Damage)
	force := min(1, damage/150+damage/float64(d.board.Card(e.Target.ID).StartHP))
	reaction, effect, pause := stage.Flinch, sound.Hit, 0.17
	switch {
	case e.Target.Defeated():
		reaction, effect, pause, force = stage.Fall, sound.Fall, 1, 1
		d.ring.Proclaim(string(d.board.Card(e.Target.ID).Name)+" falls!", stage.TribeOf(e.Attacker.ID.Side()).Ink)
		d.sh.Sound.Play(sound.HeavyHit, 0.8)
	case 2*e.Target.Defense >= e.Attacker.Attack:
		reaction, effect = stage.Block, sound.Block
	case force > 0.45:
		reaction, effect, pause = stage.Reel, sound.HeavyHit, 0.24
	}
	d.ring.Blow(e.Attacker.ID, e.Target.ID, reaction, force, strconv.Itoa(e.Damage))
	d.sh.Sound.Play(effect, 1.15-0.3*force)
	return pause
}

func (d *director) update(e duel.Updated) float64 {
	id := e.Fighter.ID
	if e.Fighter.Defeated() {
		return 0
	}
	if e.Change.Coins > 0 {
		d.ring.Pay(id, e.Change.Coins)
		d.sh.Sound.Play(sound.Coins, 1)
	}
	switch {
	case e.Cause == duel.WinStreak:
		d.ring.Do(id, stage.Flex)
		d.ring.Aura(id, stage.CoinColor)
		d.ring.Proclaim("Three wins!", stage.CoinColor)
		d.ring.Rouse(0.8)
		d.sh.Sound.Play(sound.Rise, 1)
		return 0.75
	case e.Cause == duel.LossStreak:
		d.ring.Do(id, stage.Slump)
		d.ring.Aura(id, stage.DefenseColor)
		d.ring.Proclaim("Three losses", stage.DefenseColor)
		d.sh.Sound.Play(sound.Sink, 1)
		return 0.6
	case e.DefeatedOpponent:
		d.ring.Do(id, stage.Flex)
		return 0.45
	case e.Cause == duel.Rest:
		return 0.3
	}
	return 0.11
}

// spar keeps two fighters trading blows while rounds fly by unshown.
func (d *director) spar(a, b duel.FighterID) {
	if d.idle() && !d.board.Card(a).Defeated() && !d.board.Card(b).Defeated() {
		if d.board.Round%2 == 0 {
			a, b = b, a
		}
		d.swing(a, b)
		d.wait = 0.55
	}
}
