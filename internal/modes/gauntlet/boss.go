package gauntlet

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A Boss ends a stage, and bends one rule.
type Boss struct {
	// Key is what sprites, saves and progress know it by. It never changes.
	Key  string
	Name string
	// Stage counts from 0.
	Stage int
	// Rule is the power that its whole team has.
	Rule duel.PowerKind
	// Masks are its team's. The boss itself wears the first.
	Masks []roster.Name
	Voice Voice
	// edge is the attack that evens out its team with that of the stage's other boss.
	edge int
}

// A Voice is what a boss says.
type Voice struct {
	// Meeting comes before the fight, Winning if the boss wins it, and Losing if the player does.
	Meeting, Winning, Losing string
}

// Bosses returns them all, by stage. A run meets one of each stage's two.
func Bosses() []Boss {
	return []Boss{
		{
			Key: "mudmother", Name: "The Mudmother", Stage: 0, Rule: duel.Mire,
			Masks: []roster.Name{"Toad", "Viper", "Hare"},
			Voice: Voice{
				Meeting: "Come in, dears. Wipe your feet. Oh, you can't lift them?",
				Winning: "There, there. Everyone stays for supper in the end.",
				Losing:  "Off you go, then. And not one of you stayed for soup.",
			},
		},
		{
			Key: "old-tusk", Name: "Old Tusk", Stage: 0, Rule: duel.Avalanche,
			Masks: []roster.Name{"Boar", "Lynx", "Stag"},
			Voice: Voice{
				Meeting: "Who's first? I only ever remember the first.",
				Winning: "Was that all of you? I had not finished running.",
				Losing:  "Hah! So that is what stopping feels like.",
			},
		},
		{
			Key: "glass-fox", Name: "The Glass Fox", Stage: 1, Rule: duel.Mimicry,
			Masks: []roster.Name{"Fox", "Hare", "Owl", "Ram"},
			Voice: Voice{
				Meeting: "What lovely tricks you have. What lovely tricks I have.",
				Winning: "Don't sulk. You were beaten by the very best of you.",
				Losing:  "I copied everything. What did I leave out?",
			},
		},
		{
			Key: "red-queen", Name: "The Red Queen", Stage: 1, Rule: duel.Thirst,
			Masks: []roster.Name{"Viper", "Lynx", "Stag", "Bear"},
			Voice: Voice{
				Meeting: "You have come so far, and I am so very thirsty.",
				Winning: "A little thin, but a bold finish. Send up another.",
				Losing:  "Not one drop? How ill-bred.",
			},
		},
		{
			Key: "pale-widow", Name: "The Pale Widow", Stage: 2, Rule: duel.Undying, edge: -9,
			Masks: []roster.Name{"Moth", "Toad", "Ram", "Owl"},
			Voice: Voice{
				Meeting: "I have buried them all before. They never take the hint.",
				Winning: "Lie still. It is only hard the first time.",
				Losing:  "Oh. They are staying down. How quiet it is.",
			},
		},
		{
			Key: "carrion-king", Name: "The Carrion King", Stage: 2, Rule: duel.Cull, edge: 5,
			Masks: []roster.Name{"Crow", "Bear", "Boar", "Viper"},
			Voice: Voice{
				Meeting: "One of you is limping. No need to tell me which.",
				Winning: "Every trail ends at my table.",
				Losing:  "Take the crown. Mind the beak marks.",
			},
		},
	}
}

// BossOf returns the boss with a key, and false if there is none.
func BossOf(key string) (Boss, bool) {
	return find(Bosses(), func(b Boss) bool { return b.Key == key })
}
