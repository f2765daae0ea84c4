package scenes

import (
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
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
	opened   bool    // the duel has had its first blow
	caption  string
	duelists [2]duel.FighterID
	// night and trails follow the board, a little late.
	night  float64
	trails [2 * duel.TeamSize]float64
	cards  [2 * duel.TeamSize]ui.Memo[cardState]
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
			d.duelists, d.opened = [2]duel.FighterID{e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID}, false
		case duel.Struck:
			d.opened = true
		case duel.RestBegan:
			d.duelists = [2]duel.FighterID{}
		}
	}
}

// tell adds an event to the board, and puts it into words.
func (d *director) tell(event duel.Event) {
	// How a duel went stays up to be read, but only until the next one's first blow.
	if blow, ok := event.(duel.Struck); ok && !d.opened {
		d.caption = hitWords(&d.board, blow.Attacker.ID, blow.Target.ID, blow.Damage) + "."
	}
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
