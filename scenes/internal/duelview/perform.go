package duelview

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/sound"
)

func (a *Animator) swing(attacker, target duel.FighterID) {
	a.ring.Call(attacker, target)
	a.ring.Do(attacker, stage.Strike)
	a.sh.Sound.Play(sound.Swing, 0.9+0.05*float64(attacker.Slot()))
}

// perform starts an event's show, and returns the seconds that it takes.
func (a *Animator) perform(event duel.Event) float64 {
	switch e := event.(type) {
	case duel.RoundBegan:
		a.ring.Wake()
		a.ring.Proclaim("Round "+strconv.Itoa(e.Round), stage.Bone)
		a.sh.Sound.Play(sound.Horn, 1)
		return 0.2
	case duel.Called:
		a.CallDuelists()
		return 0.55
	case duel.DuelBegan:
		a.CallDuelists()
		return 0.3
	case duel.Upgraded:
		return a.upgrade(e)
	case duel.Struck:
		return a.strike(e)
	case duel.Triggered:
		return a.trigger(e)
	case duel.Updated:
		return a.update(e)
	case duel.RestBegan:
		a.CallDuelists()
		for _, fighter := range e.Fighters {
			a.ring.Do(fighter.ID, stage.Nap)
		}
		return 0.2
	case duel.MatchEnded:
		for _, id := range e.Winner.Fighters() {
			a.ring.Do(id, stage.Cheer)
		}
		a.ring.Rouse(1)
		return 0.6
	}
	return 0
}

func (a *Animator) upgrade(e duel.Upgraded) float64 {
	if e.Fighter.Coins >= 2*duel.UpgradeCost { // one of a spree, of which only the end is worth a show
		a.sh.Sound.Play(sound.Coins, 1.2)
		return 0.03
	}
	id := e.Fighter.ID
	color := stage.StatColor(e.Stat)
	a.ring.Do(id, stage.Flex)
	a.ring.Aura(id, color)
	a.ring.Say(id, Signed(a.Board.Rules.UpgradePoints())+" "+StatName(e.Stat), color)
	a.sh.Sound.Play(sound.Upgrade, 1)
	return 0.5
}

// An impact is how a blow lands.
type impact struct {
	reaction stage.Move
	sound    sound.Effect
	seconds  float64
}

func (a *Animator) strike(e duel.Struck) float64 {
	// A blow looks heavy partly for its size, and partly for what it takes of its target.
	damage := float64(e.Damage)
	force := min(1, damage/150+damage/float64(a.Board.Card(e.Target.ID).StartHP))
	hit := impact{stage.Flinch, sound.Hit, 0.17}
	switch {
	case a.risesNext():
		hit = impact{stage.Fall, sound.HeavyHit, 0.7}
	case e.Target.Defeated():
		hit = impact{stage.Fall, sound.Fall, 1}
		force = 1
		a.ring.Proclaim(string(a.Board.Card(e.Target.ID).Name)+" falls!", stage.TribeOf(e.Attacker.ID.Side()).Ink)
		a.sh.Sound.Play(sound.HeavyHit, 0.8)
	case 2*e.Target.Defense >= e.Attacker.Attack:
		hit = impact{stage.Block, sound.Block, 0.17}
	case force > 0.45:
		hit = impact{stage.Reel, sound.HeavyHit, 0.24}
	}
	a.ring.Blow(e.Attacker.ID, e.Target.ID, hit.reaction, force, LossWords(a.blow.Loss()))
	a.sh.Sound.Play(hit.sound, 1.15-0.3*force)
	return hit.seconds
}

// risesNext reports whether a fighter who has just been struck down is about to get up again.
func (a *Animator) risesNext() bool {
	if !a.Waiting() {
		return false
	}
	next, ok := a.queue[0].(duel.Triggered)
	return ok && next.Effect == duel.Revives
}

func (a *Animator) trigger(e duel.Triggered) float64 {
	kind, id := e.Power.Kind, e.Target.ID
	a.ring.Fire(kind, e.Owner.ID, id)
	a.ring.Explain(id, PowerName(kind)+"\n"+effectWords(e), stage.EmblemOf(kind).Color)
	a.sh.Sound.Play(powerSound(kind), 1)
	a.fired = e
	switch e.Effect {
	case duel.StrikesAgain: // the blow itself comes next
		return 0.25
	case duel.Wounds, duel.Poisons, duel.LowersDefense, duel.LowersAttack, duel.StealsAttack:
		a.ring.Do(id, stage.Flinch)
	case duel.Revives:
		a.ring.Do(id, stage.Flex)
		a.ring.Rouse(1)
		return 0.9
	default:
		a.ring.Do(id, stage.Flex)
	}
	return 0.55
}

func (a *Animator) update(e duel.Updated) float64 {
	id := e.Fighter.ID
	if e.Fighter.Defeated() {
		return 0
	}
	if e.Change.Coins > 0 {
		a.ring.Pay(id, e.Change.Coins)
		a.sh.Sound.Play(sound.Coins, 1)
	}
	switch {
	case e.Cause == duel.WinStreak:
		a.ring.Do(id, stage.Flex)
		a.ring.Aura(id, stage.CoinColor)
		a.explainUpdate(e, "Won three in a row", stage.CoinColor)
		a.ring.Rouse(0.8)
		a.sh.Sound.Play(sound.Rise, 1)
		return 0.75
	case e.Cause == duel.LossStreak:
		a.ring.Do(id, stage.Slump)
		a.ring.Aura(id, stage.DefenseColor)
		a.explainUpdate(e, "Lost three in a row", stage.DefenseColor)
		a.sh.Sound.Play(sound.Sink, 1)
		return 0.6
	case e.DefeatedOpponent:
		a.ring.Do(id, stage.Flex)
		return 0.45
	case e.Cause == duel.Rest:
		a.explainUpdate(e, "No rival, so it rests", stage.Bone)
		return 0.4
	}
	return 0.11
}

func (a *Animator) explainUpdate(e duel.Updated, cause string, color paint.Color) {
	a.ring.Explain(e.Fighter.ID, cause+"\n"+ChangeWords(e.Change), color)
}

// spar keeps two fighters trading blows while rounds fly by unshown.
func (a *Animator) spar(attacker, target duel.FighterID) {
	if !a.Idle() || a.Board.Card(attacker).Defeated() || a.Board.Card(target).Defeated() {
		return
	}
	if a.Board.Round%2 == 0 {
		attacker, target = target, attacker
	}
	a.swing(attacker, target)
	a.wait = 0.55
}
