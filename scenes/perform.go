package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/stage"
)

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
