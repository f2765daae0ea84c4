package lesson

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/scenes/internal/duelview"
)

// A drill is one position of the lesson: a round of Masks that is won by defeating every rival.
type drill struct {
	// lesson is what winning it teaches, and its mode key too.
	lesson progress.Lesson
	title  string
	// brief is said before the order, tip after a wrong one, and moral after a right one.
	brief, tip, moral string

	own, rivals []fighter
	// secret has the rivals hide their order, and give the reverse of the one in which they stand.
	secret bool
	// hero is the fighter whose blow is worked out under the moral, if any.
	hero roster.Name
}

// A fighter has its mask's usual build, and perhaps only so many HP left.
type fighter struct {
	name roster.Name
	hp   int
}

func drills() []drill {
	charge, rally := duelview.PowerName(duel.Charge), duelview.PowerName(duel.Rally)
	attack := paint.Tint(stage.AttackColor, paint.Inline("attack"))
	defense := paint.Tint(stage.DefenseColor, paint.Inline("defense"))
	speed := paint.Tint(stage.SpeedColor, paint.Inline("speed"))
	hp := paint.Tint(stage.HPColor, paint.Inline("HP"))
	return []drill{{
		lesson: "lesson-blow", title: "A blow",
		brief: "You lead Ember, in red. Defeat both rivals: drag your fighters to change who meets whom. The small tags are explained later.",
		tip:   "Hare hits too softly for Ram's defense. Swap your fighters, so that Moth meets Ram.",
		moral: "Damage is " + attack + " attack minus " + defense + " defense, and at least 1. At 0 " + hp + " HP a fighter falls. The last team standing wins.",
		own:   []fighter{{name: "Hare"}, {name: "Moth"}}, rivals: []fighter{{"Ram", 4}, {"Lynx", 4}}, hero: "Moth",
	}, {
		lesson: "lesson-first-strike", title: "Who strikes first",
		brief: "Any blow would fell your fighters now. The faster fighter strikes first: let that be yours, in both duels.",
		tip:   "Lynx is faster than Ram, but not than Hare. Have Hare meet Lynx.",
		moral: "The fighter with more " + speed + " speed strikes first, and one who falls cannot strike back. Each duel is marked with who hits first.",
		own:   []fighter{{"Ram", 1}, {"Hare", 1}}, rivals: []fighter{{"Lynx", 3}, {"Toad", 2}},
	}, {
		lesson: "lesson-power", title: "A power",
		brief: "Every fighter has a power, lit when it would act. Boar's " + charge + " adds attack in the first duel. Defeat all three.",
		tip:   "Only Boar's " + charge + " can fell Bear. Put Boar first.",
		moral: "Many powers depend on a fighter's place. Press a rival to see its duel step by step.",
		own:   []fighter{{name: "Hare"}, {name: "Moth"}, {name: "Boar"}}, rivals: []fighter{{"Bear", 10}, {"Ram", 1}, {"Lynx", 3}}, hero: "Boar",
	}, {
		lesson: "lesson-teammate", title: "A teammate's power",
		brief: "Stag's " + rally + " adds attack to the teammate who duels next. Defeat all three.",
		tip:   "Only Moth can fell Ram, and only with " + rally + ". Put Stag first, and Moth second.",
		moral: "Powers work together, so it matters who follows whom.",
		own:   []fighter{{name: "Moth"}, {name: "Boar"}, {name: "Stag"}}, rivals: []fighter{{"Bear", 3}, {"Ram", 8}, {"Toad", 1}}, hero: "Moth",
	}, {
		lesson: "lesson-guess", title: "A secret order",
		brief: "Now their order is secret, and the picture is only a guess. Where would you put Boar, if it were yours?",
		tip:   "They put Boar first, for its " + charge + ", and Ram second. So put Moth second, to meet Ram.",
		moral: "In Versus, orders are secret: think what your rival wants. In the Gauntlet, rivals show theirs.",
		own:   []fighter{{name: "Moth"}, {name: "Hare"}}, rivals: []fighter{{"Ram", 4}, {"Boar", 4}}, secret: true,
	}}
}

func (d drill) modeKey() string { return string(d.lesson) }

// prelude counts the choices that lead to the position: an order that is shown has been given already.
func (d drill) prelude() int {
	if d.secret {
		return 0
	}
	return 1
}

func (d drill) game() play.Game {
	r := record.Record{Rules: duel.Masks.Rules(), Scenario: &record.Scenario{}, Choices: make([]uint8, d.prelude())}
	for side, team := range [][]fighter{d.own, d.rivals} {
		for slot, f := range team {
			r.Built[side][slot] = roster.Masked(f.name)
			if f.hp > 0 {
				r.Scenario.Sides[side].Wounds[slot] = r.Built[side][slot].HP - f.hp
			}
		}
	}
	if !d.secret {
		r.Scenario.Sides[duel.Team2].Shown = duel.TeamSize
	}
	game := play.Game{Record: r, ModeKey: d.modeKey(), Temporary: true}
	game.SetSeat(duel.Team2, play.ComputerSeat(bot.Novice))
	return game
}

func (d drill) rivalOrder(m *duel.Match) duel.Choice {
	order := m.Standing(duel.Team2)
	if d.secret {
		slices.Reverse(order)
	}
	return duel.Order(order...)
}
