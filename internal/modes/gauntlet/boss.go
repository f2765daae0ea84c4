package gauntlet

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A Boss is a giant who ends a stage. Its rule holds for as long as it stands.
type Boss struct {
	// Key is what saves and progress know it by. It never changes.
	Key   string
	Giant roster.Name
	// Stage counts from 0.
	Stage int
	Rule  duel.PowerKind
	// Advice says in a sentence how to order, or what to buy, against the rule.
	Advice string
	Voice  Voice

	stats duel.Stats
	// followers come with it in every run, and one more is drawn.
	followers []roster.Name
	// totem is the one that it carries at the last tier.
	totem duel.PowerKind
}

// A Voice is what a boss says.
type Voice struct {
	// Meeting comes before the fight, Winning if the boss wins it, and Losing if the player does.
	Meeting, Winning, Losing string
}

// Bosses returns them all, by stage. A run meets one of each stage's three.
func Bosses() []Boss {
	return []Boss{
		{
			Key: "mudmother", Giant: "Mudmother", Stage: 0, Rule: duel.Mud, totem: duel.Hourglass,
			stats: duel.Stats{HP: 44, Attack: 9, Defense: 1, Speed: 1}, followers: []roster.Name{"Viper"},
			Advice: "Lead with a fighter who needs no power.",
			Voice: Voice{
				Meeting: "Come in, dears. Wipe your feet. Oh, you can't lift them?",
				Winning: "There, there. Everyone stays for supper in the end.",
				Losing:  "Off you go, then. And not one of you stayed for soup.",
			},
		},
		{
			Key: "old-tusk", Giant: "Old Tusk", Stage: 0, Rule: duel.Gore, totem: duel.Lance,
			stats: duel.Stats{HP: 46, Attack: 9, Defense: 0, Speed: 4}, followers: []roster.Name{"Boar"},
			Advice: "Put a sturdy fighter behind whoever faces him.",
			Voice: Voice{
				Meeting: "Stand in a line, would you? It saves me turning round.",
				Winning: "Was that all of you? I had not finished running.",
				Losing:  "Hah! So that is what stopping feels like.",
			},
		},
		{
			Key: "stiltwalker", Giant: "Stiltwalker", Stage: 0, Rule: duel.Ebb, totem: duel.Snare,
			stats: duel.Stats{HP: 47, Attack: 8, Defense: 0, Speed: 9}, followers: []roster.Name{"Bear"},
			Advice: "Move everyone, every round.",
			Voice: Voice{
				Meeting: "Hold still, little fish. Just there. Just like that.",
				Winning: "They always come back to the same stone.",
				Losing:  "Such fidgets. I shall go and stand somewhere else.",
			},
		},
		{
			Key: "glass-fox", Giant: "Glass Fox", Stage: 1, Rule: duel.Muddle, totem: duel.Mirror,
			stats: duel.Stats{HP: 52, Attack: 16, Defense: 1, Speed: 10}, followers: []roster.Name{"Hare", "Owl"},
			Advice: "Pair each fighter with the power that it should have.",
			Voice: Voice{
				Meeting: "What lovely tricks you have. Are you sure whose is whose?",
				Winning: "Don't sulk. You were hardly yourselves.",
				Losing:  "I mixed you all up. How did that make you better?",
			},
		},
		{
			Key: "red-queen", Giant: "Red Queen", Stage: 1, Rule: duel.Tithe, totem: duel.Bow,
			stats: duel.Stats{HP: 50, Attack: 11, Defense: 1, Speed: 7}, followers: []roster.Name{"Viper", "Lynx"},
			Advice: "End with a fighter who can spare the attack, and fell her early.",
			Voice: Voice{
				Meeting: "The last in line pays for the rest. That is only manners.",
				Winning: "A little thin, but a bold finish. Send up another.",
				Losing:  "Not one drop more? How ill-bred.",
			},
		},
		{
			Key: "cinder-ape", Giant: "Cinder Ape", Stage: 1, Rule: duel.Brand, totem: duel.Avalanche,
			stats: duel.Stats{HP: 60, Attack: 12, Defense: 2, Speed: 3}, followers: []roster.Name{"Boar", "Toad"},
			Advice: "Put someone with HP to spare where the fire is.",
			Voice: Voice{
				Meeting: "Hot floor! Hot floor! Now that bit! Ha!",
				Winning: "Aw. You stopped hopping.",
				Losing:  "Who put me out? I was just getting warm.",
			},
		},
		{
			Key: "pale-widow", Giant: "Pale Widow", Stage: 2, Rule: duel.Shroud, totem: duel.Scarab,
			stats: duel.Stats{HP: 56, Attack: 20, Defense: 1, Speed: 8}, followers: []roster.Name{"Moth", "Toad"},
			Advice: "Put your hardest hitters in the middle.",
			Voice: Voice{
				Meeting: "I wrap them at the head and at the feet. The middle keeps.",
				Winning: "Lie still. It is only hard the first time.",
				Losing:  "Oh. A loose thread. How quiet it is.",
			},
		},
		{
			Key: "carrion-king", Giant: "Carrion King", Stage: 2, Rule: duel.Pecking, totem: duel.Lantern,
			stats: duel.Stats{HP: 70, Attack: 20, Defense: 2, Speed: 6}, followers: []roster.Name{"Crow", "Bear"},
			Advice: "Give the sturdiest an easy duel, ahead of the frailest.",
			Voice: Voice{
				Meeting: "Largest first, please. I keep an orderly table.",
				Winning: "Every trail ends at my table.",
				Losing:  "Take the crown. Mind the beak marks.",
			},
		},
		{
			Key: "storm-elk", Giant: "Storm Elk", Stage: 2, Rule: duel.Storm, totem: duel.Needle,
			stats: duel.Stats{HP: 80, Attack: 20, Defense: 2, Speed: 11}, followers: []roster.Name{"Stag", "Fox"},
			Advice: "Line up from fastest to slowest.",
			Voice: Voice{
				Meeting: "First the flash, and then the thunder. Never the other way.",
				Winning: "Count the seconds. No, you will not get to one.",
				Losing:  "So the sky clears. I had forgotten the stars.",
			},
		},
	}
}

// BossOf returns the boss with a key, and false if there is none.
func BossOf(key string) (Boss, bool) {
	return find(Bosses(), func(b Boss) bool { return b.Key == key })
}
