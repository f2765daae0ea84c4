package campus

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Limits on what one command can ask.
const (
	MaxWait   = 1000
	MaxSpeech = 200
)

// A Verb is something that the avatar can do.
type Verb string

// The verbs. Go, Wait, Watch and Hit take time; the others are free.
const (
	Go     Verb = "go"
	Take   Verb = "take"
	Drop   Verb = "drop"
	Say    Verb = "say"
	Wait   Verb = "wait"
	Hit    Verb = "hit"
	Arm    Verb = "arm"
	Disarm Verb = "disarm"
	// Watch is a Wait that ends early, after the first tick in which the avatar sees something happen.
	Watch Verb = "watch"
)

// A Command is one order to the avatar. Names in it are read as people type them.
type Command struct {
	Verb Verb
	// Object is the direction, the thing, the victim or the words.
	Object string
	// Weapon is what to hit with, or empty for the strongest that is held.
	Weapon string
	Ticks  int
}

// Do carries out a command. One that is impossible changes nothing and takes
// no time, and the error tells the player why.
func (g *Game) Do(c Command) error {
	if g.over() {
		return errors.New("the game is over")
	}
	switch c.Verb {
	case Go:
		return g.walk(c.Object)
	case Take:
		return g.take(c.Object)
	case Drop:
		return g.drop(c.Object)
	case Say:
		return g.say(c.Object)
	case Wait, Watch:
		return g.wait(c.Ticks, c.Verb == Watch)
	case Hit:
		return g.hit(c.Object, c.Weapon)
	case Arm, Disarm:
		return g.setArmed(c.Object, c.Verb == Arm)
	}
	return fmt.Errorf("nobody knows how to %q", c.Verb)
}

func (g *Game) tick() {
	g.clock.tick(g.over)
	g.observe()
}

func (g *Game) walk(direction string) error {
	var ways []string
	for _, exit := range g.avatar.place().exits {
		if string(exit.Direction) == fold(direction) {
			g.avatar.goTo(exit.To)
			g.tick()
			return nil
		}
		ways = append(ways, string(exit.Direction))
	}
	return fmt.Errorf("no exit leads %.24q from here; try %s", direction, strings.Join(ways, " or "))
}

func (g *Game) take(name string) error {
	o, err := find(g.avatar.place().everything(), name, "you see nothing here")
	if err != nil {
		return err
	}
	if o.thing().location == g.avatar {
		return fmt.Errorf("you already hold %s", o.Name())
	}
	g.avatar.take(o)
	return nil
}

func (g *Game) drop(name string) error {
	o, err := find(g.avatar.objects, name, "you hold nothing")
	if err == nil {
		g.avatar.drop(o)
	}
	return err
}

func (g *Game) say(words string) error {
	switch {
	case utf8.RuneCountInString(words) > MaxSpeech:
		return fmt.Errorf("you can say at most %d characters at a time", MaxSpeech)
	case !printable(words):
		return errors.New("you can say only characters that print")
	}
	g.avatar.say(Event{}, "%s", words)
	return nil
}

func (g *Game) wait(ticks int, watchful bool) error {
	if ticks < 1 || ticks > MaxWait {
		return fmt.Errorf("you can wait from 1 to %d ticks", MaxWait)
	}
	g.disturbed = false
	for range ticks {
		if g.tick(); g.over() || watchful && g.disturbed {
			break
		}
	}
	return nil
}

func (g *Game) hit(victimName, weaponName string) error {
	victim, err := find(g.avatar.others(), victimName, "there is nobody else here")
	if err != nil {
		return err
	}
	weapons := ofKind[*Weapon](g.avatar.objects)
	if len(weapons) == 0 {
		return errors.New("you need to hold a weapon to hit anyone")
	}
	weapon := slices.MaxFunc(weapons, func(a, b *Weapon) int { return cmp.Compare(a.damage, b.damage) })
	if weaponName != "" {
		if weapon, err = find(weapons, weaponName, "you hold no weapon"); err != nil {
			return err
		}
	}
	g.avatar.hit(victim, weapon)
	g.tick()
	return nil
}

func (g *Game) setArmed(name string, on bool) error {
	atHand := append(g.avatar.place().things(), g.avatar.objects...)
	bomb, err := find(ofKind[explosive](atHand), name, "in your hands or on the ground there is no bomb")
	switch {
	case err != nil:
		return err
	case on && bomb.isArmed():
		return fmt.Errorf("%s is already armed", bomb.Name())
	case !on && !bomb.isArmed():
		return fmt.Errorf("%s is not armed", bomb.Name())
	}
	g.avatar.setArmed(bomb, on)
	return nil
}
