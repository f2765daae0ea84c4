package campus

import (
	"fmt"
	"testing"
)

// fromStory returns one of Story's own objects, to start at a place.
func fromStory(t *testing.T, name, start string) entry {
	for _, e := range story().entries {
		if e.name == name {
			return entry{name, start, e.object}
		}
	}
	t.Fatalf("Story has no %s", name)
	return entry{}
}

func TestEachWeaponDealsUpToItsMaximumAndTakesATick(t *testing.T) {
	for weapon, most := range map[string]int{
		"chair-of-the-faculty": 5, "student-riot": 4, "inflatable-lambda": 3, "comp200-midterm": 3, "sicp-book": 2, "stick-of-chalk": 1,
	} {
		s := newScene(t, 3, "gym", fromStory(t, weapon, "gym"), entry{"ann", "gym", &Person{}})
		s.do(Take, weapon).do(Hit, "ann", throw{most, most - 1})
		equal(t, s.lines[:2], []string{
			"At gym me says -- I hit ann with " + weapon, fmt.Sprintf("At gym ann says -- Ouch! %d hits is more than I want!", most)})
		equal(t, s.lines[len(s.lines)-1], tick0)
	}
}

func TestHitUsesTheStrongestWeaponUnlessOneIsNamed(t *testing.T) {
	s := newScene(t, 3, "gym",
		entry{"chair", "gym", &Weapon{damage: 5}}, entry{"chalk", "gym", &Weapon{damage: 1}}, entry{"ann", "gym", &Person{}})
	s.do(Take, "chair").do(Take, "chalk").do(Hit, "ann", throw{5, 0})
	s.play(Command{Verb: Hit, Object: "ann", Weapon: "chalk"}, throw{1, 0})
	equal(t, s.who("ann").Health, 1)
}

func TestEachBombHurtsEveryoneAtANoiseAndIsGone(t *testing.T) {
	for bomb, damage := range map[string]int{"cherry-bomb": 2, "stink-bomb": 4, "logic-bomb": 5, "zip-bomb": 7, "fork-bomb": 10} {
		s := newScene(t, 3, "gym", fromStory(t, bomb, "gym"), entry{"ann", "gym", &Person{}})
		s.do(Go, "east").do(Go, "west") // it starts disarmed
		s.do(Arm, bomb).prints("At gym me says -- I arm " + bomb)
		s.do(Go, "east")
		var hurt []string
		s.Screen.Show = func(e Event) {
			if e.Kind == Suffered && e.Amount == damage {
				hurt = append(hurt, e.Actor)
			}
		}
		s.do(Go, "west")
		equal(t, hurt, []string{"me", "ann"})
		equal(t, s.holderOf(bomb), Heaven)
		equal(t, s.Dead(), []string{})
	}
}

func TestABombThatIsHeldOrDisarmedHearsNothing(t *testing.T) {
	s := newScene(t, 1, "gym", entry{"held", "gym", &Bomb{damage: 5}}, entry{"safe", "gym", &Bomb{Armed: true, damage: 5}})
	s.do(Take, "held").do(Arm, "held").do(Disarm, "safe").prints("At gym me says -- I disarm safe")
	s.do(Go, "east").do(Go, "west").prints("me moves from library to gym", tick1)
}

func TestEachTimerBombCountsDownAndGoesOffWhereverItIs(t *testing.T) {
	for bomb, delay := range map[string]int{"egg-timer": 5, "alarm-clock": 7, "pomodoro": 8, "deadline": 10} {
		s := newScene(t, 3, "gym", fromStory(t, bomb, "gym"))
		s.do(Arm, bomb).do(Go, "east")
		s.do(Go, "west")                // the noise, and the first tick
		s.do(Go, "east").do(Go, "west") // more noise does not start it over
		s.do(Take, bomb).do(Go, "east")
		for range delay - 5 {
			s.waitOne()
		}
		equal(t, s.avatar.Lives, 3)
		s.waitOne()
		equal(t, s.lines[:2], []string{"BOOM! " + bomb + " goes off at library", "At library me says -- Ouch! 3 hits is more than I want!"})
		equal(t, s.holderOf(bomb), Heaven)
	}
}

func TestDisarmingCancelsACountdown(t *testing.T) {
	s := newScene(t, 1, "library", entry{"timer", "gym", &TimerBomb{Bomb: Bomb{Armed: true, damage: 3}, delay: 2}})
	s.do(Go, "west").prints("me moves from library to gym", "timer is ticking: 2 to go", "timer is ticking: 1 to go", tick0)
	s.do(Disarm, "timer").do(Arm, "timer").waitOne().prints(tick1)
}
