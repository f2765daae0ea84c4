package campus

import "testing"

func TestWandererMovesAndThenTakes(t *testing.T) {
	s := newScene(t, 1, "gym",
		entry{"ben", "great-court", &Wanderer{activity: 3, miserly: 2}},
		entry{"hoop", "gym", &Thing{}}, entry{"ball", "gym", &MobileThing{}})
	s.give("ball", "me")
	s.waitOne(throw{3, 1}, throw{5, 2}, throw{2, 0}, throw{2, 0}, throw{2, 1}).prints(
		"ben moves from great-court to library", "ben moves from library to gym", "At gym ben says -- Hi me",
		"At gym ben says -- I take ball from me", "At gym me says -- I lose ball", "At gym me says -- Yaaaah! I am upset!", tick0)
	s.waitOne(throw{3, 1}, throw{1, 0}, throw{2, 0}, throw{2, 0}, throw{1, 0})
	equal(t, s.lines[3], "At gym ben says -- I try but cannot take hoop")
	s.waitOne(throw{3, 0}, throw{1, 0}, throw{2, 1}).prints("ben moves from gym to library", "--- the-clock Tick 2 ---")
}

func TestTrollMovesSometimesAndAlwaysAttacks(t *testing.T) {
	s := newScene(t, 1, "gym", entry{"suzy", "library", &Troll{laziness: 3}})
	s.waitOne(throw{3, 1}).prints(tick0)
	s.waitOne(throw{3, 0}, throw{2, 0}, throw{1, 0}, throw{3, 1}).prints(
		"suzy moves from library to gym", "At gym suzy says -- Hi me", "At gym suzy says -- Prepare to suffer, me !",
		"At gym me says -- Ouch! 2 hits is more than I want!", tick1)
	equal(t, s.avatar.Health, 1)
}

func TestTheDeadDropEverythingGoToHeavenAndStopActing(t *testing.T) {
	s := newScene(t, 1, "dorms",
		entry{"suzy", "gym", &Troll{laziness: 3}}, entry{"ben", "gym", &Wanderer{activity: 2, miserly: 2}},
		entry{"ann", "gym", &Person{}}, entry{"ball", "gym", &MobileThing{}})
	s.give("ball", "ben")
	s.waitOne(throw{3, 1}, throw{2, 1}, throw{3, 2}).prints(
		"At gym suzy says -- Prepare to suffer, ben !", "At gym ben says -- Ouch! 3 hits is more than I want!",
		"At gym ben says -- "+faint, "At gym ben says -- I lose ball", "At gym ben says -- Yaaaah! I am upset!",
		scream, "ben moves from gym to heaven", tick0)
	equal(t, s.holderOf("ball"), "gym")
	s.waitOne(throw{3, 1}, throw{1, 0}, throw{3, 2})
	equal(t, s.lines[5], "At heaven ann says -- Hi ben")
	equal(t, s.Dead(), []string{"ann", "ben"})
}

func TestADeathWithLivesLeftReturnsOneHomeHealedAndEmptyHanded(t *testing.T) {
	s := newScene(t, 3, "gym", entry{"suzy", "library", &Troll{laziness: 3}}, entry{"ball", "gym", &MobileThing{}})
	s.do(Take, "ball").do(Go, "east", throw{3, 1}, throw{1, 0}, throw{3, 2})
	equal(t, s.lines[len(s.lines)-3:], []string{scream, "me comes back to life at gym (lives left: 2)", tick0})
	equal(t, s.Look().Avatar, Sight{Name: "me", Health: FullHealth, Lives: 2, Holding: []Sight{}})
	equal(t, []string{s.holderOf("me"), s.holderOf("ball")}, []string{"gym", "library"})
}

func TestADeathEndsTheTurnEvenWithLivesLeft(t *testing.T) {
	s := newScene(t, 3, "dorms",
		entry{"ben", "gym", &Wanderer{activity: 3, miserly: 1}}, entry{"bomb", "library", &Bomb{Armed: true, damage: 4}})
	s.waitOne(throw{3, 2}, throw{1, 0})
	equal(t, s.holderOf("ben"), "gym")
}

func TestBullyHitsWithARandomWeaponOneTickInFour(t *testing.T) {
	s := newScene(t, 1, "library",
		entry{"brutus", "gym", &Bully{Wanderer: Wanderer{activity: 2, miserly: 2}, patience: 4}},
		entry{"chair", "gym", &Weapon{damage: 5}}, entry{"chalk", "gym", &Weapon{damage: 1}})
	enter := []throw{{2, 0}, {1, 0}, {2, 1}}
	leaveAndReturn := []throw{{2, 1}, {2, 0}, {1, 0}, {2, 1}}
	s.waitOne(append(enter, throw{4, 0})...) // with no weapon
	s.give("chair", "brutus")
	s.give("chalk", "brutus")
	s.waitOne(append(leaveAndReturn, throw{4, 1})...)
	equal(t, s.avatar.Health, FullHealth)
	s.waitOne(append(leaveAndReturn, throw{4, 0}, throw{1, 0}, throw{2, 1}, throw{5, 1})...)
	equal(t, s.lines[3:5], []string{
		"At library brutus says -- I hit me with chair", "At library me says -- Ouch! 2 hits is more than I want!"})
}

func TestProfessorStaysPutBesideTheDonation(t *testing.T) {
	s := newScene(t, 3, "gym",
		entry{Professor, "gym", &Fundraiser{Wanderer: Wanderer{activity: 1, miserly: 2}, bait: Donation}},
		entry{Donation, "gym", &MobileThing{}})
	s.waitOne(throw{2, 1}).prints(tick0)
	s.do(Take, Donation).waitOne(throw{2, 0}, throw{1, 0})
	equal(t, s.holderOf(Donation), Professor)
	s.waitOne(throw{2, 1})
	equal(t, s.holderOf(Professor), "gym")
	s.do(Take, Donation).do(Go, "east", throw{1, 0}, throw{1, 0}, throw{2, 1})
	equal(t, s.holderOf(Professor), "library")
}

func TestDogWandersUntilItsOwnerIsNearAndThenFollows(t *testing.T) {
	s := newScene(t, 3, "gym", entry{"biscuit", "great-court", &Dog{}})
	s.waitOne(throw{5, 2}).prints("biscuit moves from great-court to library", tick0)
	s.waitOne().prints("biscuit moves from library to gym", "At gym biscuit says -- Hi me", tick1)
	s.waitOne().prints("--- the-clock Tick 2 ---")
	s.do(Go, "east")
	equal(t, s.holderOf("biscuit"), "library")
}

func TestDogBitesTrolls(t *testing.T) {
	s := newScene(t, 3, "gym", entry{"biscuit", "gym", &Dog{}}, entry{"suzy", "gym", &Troll{laziness: 3}})
	s.waitOne(throw{3, 1}, throw{2, 0}, throw{3, 0})
	equal(t, s.lines[:2], []string{"At gym biscuit says -- Grrr! I bite suzy", "At gym suzy says -- Ouch! 1 hits is more than I want!"})
}

func TestDefuserMakesNoNoiseAndDisarmsWhatHeFinds(t *testing.T) {
	s := newScene(t, 3, "dorms",
		entry{"selim", "gym", &Defuser{}}, entry{"dud", "library", &Bomb{}}, entry{"bomb", "library", &Bomb{Armed: true, damage: 9}},
		entry{"timer", "library", &TimerBomb{Bomb: Bomb{Armed: true, damage: 3}, Countdown: 1}})
	s.waitOne(throw{1, 0}).prints(
		"selim moves from gym to library", "At library selim says -- I disarm timer", "At library selim says -- I disarm bomb", tick0)
}
