package lineup

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// How each event is acted out. Every function here that returns a number returns the seconds that its show takes.

// SpeedButton returns the button that goes round the speeds of the animator.
func SpeedButton(sh *shell.Shell) ui.Control {
	speeds := []int{1, 2, 4, settings.MaxSpeed}
	speed := sh.Settings().Speed
	next := speeds[(slices.Index(speeds, speed)+1)%len(speeds)]
	labels := map[int]string{1: "Faster", 2: "Faster still", 4: "Fastest"}
	label, hasFaster := labels[speed]
	if !hasFaster {
		label = "Slower"
	}
	return ui.Control{
		ID: "speed", Label: label, Shortcut: "f", Hint: fmt.Sprintf("Duels are shown at speed %d. That changes no result.", speed),
		Press: func() { sh.ChangeSettings(func(s *settings.Settings) { s.Speed = next }) },
	}
}

func (a *Animator) perform(event duel.Event) float64 {
	switch e := event.(type) {
	case duel.RoundBegan:
		a.sh.Sound.Play(sound.Horn, 1)
		if a.Board.Rules.Set == duel.Masks && e.Round == duel.Nightfall {
			a.say(callout{kind: proclamation, words: "Night falls", color: stage.Bone, life: 1.4})
		}
		return glideTime // for the rivals to be seen taking their places
	case duel.Called:
		a.focus = 0
		a.sum = sum{}
		a.ring.Do(e.Fighter.ID, stage.Flex)
		return 0.55
	case duel.DuelBegan:
		a.sum = sum{}
		a.chain = 0
		a.callouts = slices.DeleteFunc(a.callouts, func(c callout) bool { return c.kind != proclamation })
		a.caption = fmt.Sprintf("%s meets %s.", a.name(e.Fighters[duel.Team1].ID), a.name(e.Fighters[duel.Team2].ID))
		return 0.8 * glideTime
	case duel.Upgraded:
		return a.upgrade(e)
	case duel.Struck:
		return a.strike(e)
	case duel.Triggered:
		return a.trigger(e)
	case duel.DuelEnded:
		if a.Board.Rules.HasUpgrades() { // the last blow is seen out before the updates
			return 0.12
		}
	case duel.Updated:
		return a.update(e)
	case duel.RestBegan:
		a.callouts = nil
		return glideTime
	case duel.MatchEnded:
		for _, id := range e.Winner.Fighters() {
			if !a.Board.Card(id).Defeated() {
				a.ring.Do(id, stage.Cheer)
			}
		}
		a.ring.Rouse(1)
		return 0.6
	}
	return 0
}

func (a *Animator) name(id duel.FighterID) string { return duelview.FighterName(&a.Board, id) }

// link counts one more power in the duel's chain, and returns how much of its usual time that gets and at what pitch it sounds.
func (a *Animator) link() (share, pitch float64) {
	const quickening, leastShare, semitone, mostLinks = 0.82, 0.4, 1.0595, 8
	links := float64(min(a.chain, mostLinks))
	a.chain++
	return max(math.Pow(quickening, links), leastShare), math.Pow(semitone, links)
}

// plainTermTime is the seconds that a term takes which no power has caused.
const plainTermTime = 0.1

// windUp sends a blow's next term into its sum or, once they are all there, starts the swing.
func (a *Animator) windUp(blow duel.Summed) float64 {
	if a.sum.landed || a.sum.Terms == nil {
		a.sum = sum{Summed: blow}
		a.callouts = slices.DeleteFunc(a.callouts, func(c callout) bool { return c.kind == damage }) // one blow's numbers at a time
		a.caption = fmt.Sprintf("%s attacks %s.", a.name(blow.Attacker.ID), a.name(blow.Target.ID))
	}
	if len(a.sum.launched) == len(blow.Terms) {
		a.swinging = true
		a.ring.Do(blow.Attacker.ID, stage.Strike)
		a.sh.Sound.Play(sound.Swing, 0.9+0.05*float64(blow.Attacker.ID.Slot()))
		return stage.ImpactTime
	}
	term := blow.Terms[len(a.sum.launched)]
	a.sum.launched = append(a.sum.launched, a.now)
	var early float64
	if len(a.sum.launched) == len(blow.Terms) { // the last lands during the swing
		early = plainTermTime
	}
	if term.Owner == 0 {
		a.sh.Sound.Play(sound.Click, 1+0.1*float64(len(a.sum.launched)))
		return plainTermTime - early
	}
	helped := blow.Attacker.ID
	if term.Amount < 0 {
		helped = blow.Target.ID
	}
	share, pitch := a.link()
	a.ring.Fire(term.Power.Kind, helped, helped)
	a.sh.Sound.Play(powerSound(term.Power.Kind), pitch)
	return 0.28*share - early
}

// force returns how heavy a blow looks, from 0 to 1: partly for its size, and partly for what it takes of its target.
func (a *Animator) force(damage int, target duel.FighterID) float64 {
	huge := 130.0
	if a.Board.Rules.Set == duel.Masks {
		huge = 22
	}
	return max(0, min(1, float64(damage)/huge+0.5*float64(damage)/float64(a.Board.Card(target).Build.HP)))
}

func (a *Animator) strike(e duel.Struck) float64 {
	target := a.Board.Card(e.Target.ID)
	force := a.force(e.Damage, target.ID)
	reaction, effect, seconds := stage.Flinch, sound.Hit, 0.2
	switch {
	case a.risesNext():
		reaction, effect, seconds = stage.Fall, sound.HeavyHit, 0.5
	case target.Defeated() && target.Name.IsGiant():
		reaction, effect, seconds, force = stage.Fall, sound.Fall, 1.4, stage.GiantForce
		a.say(callout{kind: proclamation, words: fmt.Sprintf("%v falls!", target.Name), color: stage.CoinColor, life: 1.6})
		a.sh.Sound.Play(sound.Gong, 1)
	case target.Defeated():
		reaction, effect, seconds, force = stage.Fall, sound.Fall, 0.55, max(force, 0.7)
		a.sh.Sound.Play(sound.HeavyHit, 0.8)
	case 2*e.Damage <= e.Attacker.Attack:
		reaction, effect = stage.Block, sound.Block
	case force > 0.5:
		reaction, effect, seconds = stage.Reel, sound.HeavyHit, 0.24
	}
	a.swinging = false
	a.sum.landed = true
	a.ring.Blow(e.Attacker.ID, target.ID, reaction, force)
	words, size := duelview.LossWords(a.sum.Loss()), min(force, 1)
	if target.Defeated() { // its last few HP would be a second number for the one blow
		words, size = "Down", 0
	}
	a.say(callout{kind: damage, on: target.ID, words: words, color: stage.HPColor, force: size, life: 0.5})
	a.sh.Sound.Hit(effect, min(force, 1))
	if target.Defeated() && !a.risesNext() {
		a.caption = fmt.Sprintf("%s falls!", a.name(target.ID))
	}
	return seconds
}

// risesNext reports whether a fighter who has just been struck down is about to get up again.
func (a *Animator) risesNext() bool {
	if len(a.queue) == 0 {
		return false
	}
	next, ok := a.queue[0].(duel.Triggered)
	return ok && next.Effect == duel.Revives
}

func (a *Animator) trigger(e duel.Triggered) float64 {
	if e.Effect == duel.BoostsAttack || e.Effect == duel.BoostsDefense { // it is shown as it flies into a sum
		return 0
	}
	kind, id := e.Power.Kind, e.Target.ID
	share, pitch := a.link()
	a.ring.Fire(kind, e.Owner.ID, id)
	a.sh.Sound.Play(powerSound(kind), pitch)
	seconds := 0.28 * share
	switch e.Effect {
	case duel.StrikesAgain: // the blow itself comes next
		id, seconds = e.Owner.ID, 0.15
		a.caption = fmt.Sprintf("%s attacks again.", a.name(id))
	case duel.Wounds, duel.Poisons, duel.LowersDefense, duel.LowersAttack, duel.StealsAttack, duel.TakesPower:
		if !e.Target.Defeated() {
			a.ring.Do(id, stage.Flinch)
		}
	case duel.Revives:
		a.ring.Do(id, stage.Flex)
		a.ring.Rouse(1)
		seconds = 0.45
	default:
		a.ring.Do(id, stage.Flex)
	}
	a.say(callout{kind: notice, on: id, words: duelview.PowerName(kind) + "\n" + duelview.EffectWords(e), color: stage.EmblemOf(kind).Color, life: 1.3})
	return seconds
}

// recap holds the lanes with the round's results on them. A side that has felled several gets its moment.
func (a *Animator) recap() float64 {
	a.round = recapping
	a.callouts = nil
	a.sum = sum{}
	a.caption = cmp.Or(duelview.FallenWords(&a.Board), "Everyone came through the round.")
	var falls [2]int
	for _, card := range a.Board.Cards {
		if card.FellIn == a.Board.Round {
			falls[card.ID.Side()]++
		}
	}
	loser := duel.Team1
	if falls[duel.Team2] > falls[duel.Team1] {
		loser = duel.Team2
	}
	if falls[loser] < 2 || falls[loser] == falls[loser.Rival()] {
		return 0.7 + a.Linger
	}
	words := [...]string{2: "Two fall!", 3: "Three fall!", 4: "All four fall!"}[falls[loser]]
	a.say(callout{kind: proclamation, words: words, color: stage.Bone, life: 1.5})
	for _, id := range a.orders[loser.Rival()] {
		if !a.Board.Card(id).Defeated() {
			a.ring.Do(id, stage.Flex)
			a.ring.Aura(id, stage.CoinColor)
		}
	}
	a.ring.Rouse(1)
	a.sh.Sound.Play(sound.Gong, 0.9+0.1*float64(falls[loser]))
	return 1.3 + a.Linger
}

func powerSound(kind duel.PowerKind) sound.Effect {
	effect, own := map[duel.PowerKind]sound.Effect{
		duel.Charge: sound.Stampede, duel.Rearguard: sound.Gate, duel.Rally: sound.Bugle, duel.Counsel: sound.Hoot,
		duel.Pounce: sound.Leap, duel.Flurry: sound.Slashes, duel.Sunder: sound.Splinter, duel.Venom: sound.Hiss,
		duel.Warts: sound.Croak, duel.Pickpocket: sound.Filch, duel.Carrion: sound.Caw, duel.SecondLife: sound.Chime,
		duel.Stalk: sound.Leap, duel.Kick: sound.Slashes, duel.Filch: sound.Filch, duel.Rebirth: sound.Chime,
		duel.Conch: sound.Horn, duel.Avalanche: sound.Stampede, duel.Mire: sound.Croak, duel.Cull: sound.Caw,
	}[kind]
	if own {
		return effect
	}
	switch kind.Effect() {
	case duel.Heals:
		return sound.Balm
	case duel.Revives:
		return sound.Chime
	case duel.Poisons:
		return sound.Hiss
	case duel.StrikesAgain:
		return sound.Slashes
	}
	return sound.Knock
}
