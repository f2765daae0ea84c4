package lesson

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/scenes/internal/duelview"
)

// A drill is one position of the lesson. It is won by defeating every rival in the round that is to be played.
type drill struct {
	// lesson is what winning it teaches, and its mode key too.
	lesson progress.Lesson
	title  string
	// brief is said before the choice, tip after a wrong one, and moral after the right one.
	brief, tip, moral string

	rules       duel.Rules
	own, rivals roster.Team
	// open has the rivals show their order.
	open bool
	// prelude is how many decisions lead to the position. Each takes the first choice.
	prelude int
}

func drills() []drill { return []drill{pairingDrill(), powerDrill(), secretDrill(), speedDrill()} }

func (d drill) modeKey() string { return string(d.lesson) }

func (d drill) game() play.Game {
	game := play.Versus(d.rules, bot.Novice, d.rivals)
	game.Record.Built[duel.Team1] = d.own
	game.Record.Scenario = &record.Scenario{}
	if d.open {
		game.Record.Scenario.Sides[duel.Team2].Shown = duel.TeamSize
	}
	game.Record.Choices = make([]uint8, d.prelude)
	game.ModeKey = d.modeKey()
	game.Temporary = true
	return game
}

func recruit(name roster.Name, hp, attack, speed int) roster.Recruit {
	return roster.Recruit{Name: name, Stats: duel.Stats{HP: hp, Attack: attack, Speed: speed}}
}

func pairingDrill() drill {
	return drill{
		lesson: "lesson-pairing", title: "Who meets whom",
		brief: "You lead Ember, in red. Defeat both rivals in this round: drag your fighters to choose who meets whom.",
		tip:   "Toad is still standing. Hare hits too softly for it, so drag Bear up against Toad.",
		moral: "Each round, your order picks the duels. The last team standing wins.\n\n" +
			"As you order, " + paint.Symbol("first", "an arrow") + " shows who strikes first, " + paint.Symbol("wins", "a triangle") + " who hits harder, and " + paint.Symbol("falls", "a skull") + " who falls.",
		rules: duel.Basic.Rules(), open: true, prelude: 1,
		own:    roster.Team{recruit("Hare", 90, 20, 9), recruit("Bear", 240, 40, 3)},
		rivals: roster.Team{recruit("Toad", 40, 25, 1), recruit("Crow", 20, 15, 2)},
	}
}

// powerDrill has three equal fighters, and two rivals with just the HP that only a power can take.
// The other masks are ones whose powers stay out of it.
func powerDrill() drill {
	const attack = 20
	rules := duel.Advanced.WithPowers().Rules()
	powers := roster.UsualPowers(rules.Set)
	blow := func(boost int) int { return rules.Blow(1).Damage(attack+boost, 0) }
	return drill{
		lesson: "lesson-powers", title: "Powers",
		brief: "Masks have powers. " + duelview.PowerName(duel.Charge) + " helps Boar in the first duel, and Stag's " +
			duelview.PowerName(duel.Rally) + " helps whoever is next. Defeat all three.",
		tip: "Two rivals are too tough for a plain blow. Put Boar first, and Stag just before Moth.",
		moral: "A power lights up when its place turns it on. Press any fighter to read its power.\n\n" +
			"Blows are heavier with powers. " + duelview.DamageNow(rules.Blow(1)),
		rules: rules, open: true, prelude: 1,
		own: roster.Team{recruit("Moth", 120, attack, 6), recruit("Stag", 160, attack, 6), recruit("Boar", 140, attack, 6)},
		rivals: roster.Team{
			recruit("Ram", blow(powers.Of("Boar").Amount), 12, 1), recruit("Lynx", blow(0), 12, 1), recruit("Hare", blow(powers.Of("Stag").Amount), 12, 1),
		},
	}
}

// secretDrill looks won as it stands, but the rivals come in the other order.
func secretDrill() drill {
	return drill{
		lesson: "lesson-secret", title: "A secret order",
		brief:  "Now their order is secret, and the picture is only a guess. Find an order that defeats both, whichever is first.",
		tip:    "They changed places. Bear and Ram can each defeat either rival, so put Hare last, where it rests.",
		moral:  "In a real match every order is secret. Look for one that no surprise can spoil.",
		rules:  duel.Basic.Rules(),
		own:    roster.Team{recruit("Hare", 90, 20, 9), recruit("Bear", 240, 40, 3), recruit("Ram", 150, 40, 3)},
		rivals: roster.Team{recruit("Crow", 20, 15, 2), recruit("Toad", 40, 25, 1)},
	}
}

// speedDrill begins in round 2. Fox has earned one upgrade by a defeat, and Viper has grown faster by resting.
func speedDrill() drill {
	const ordersOfTwoRounds = 4
	return drill{
		lesson: "lesson-speed", title: "An upgrade",
		brief: "Duels earn coins, and coins buy upgrades. Viper is about to strike first. Save Fox!",
		tip:   "Viper struck first, and one who falls cannot strike back. Only speed changes that.",
		moral: "The faster fighter strikes first, and in this fight a tie went to Fox.\n\nThat is enough to begin: the ? button explains the rest as you meet it.",
		rules: duel.Rules{Set: duel.Advanced, Coins: duel.UpgradeCost / 2}, prelude: ordersOfTwoRounds,
		own:    roster.Team{recruit("Fox", 30, 26, 5)},
		rivals: roster.Team{recruit("Crow", 10, 5, 0), recruit("Viper", 20, 35, 4)},
	}
}
