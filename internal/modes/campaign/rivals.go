package campaign

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// Rivals returns the nine rivals, in the order in which they are met.
func Rivals() []Rival { return slices.Concat(basicRivals(), advancedRivals(), arenaRivals()) }

func fighter(name roster.Name, hp, attack, defense, speed int) roster.Recruit {
	return roster.Recruit{Name: name, Stats: duel.Stats{HP: hp, Attack: attack, Defense: defense, Speed: speed}}
}

func basicRivals() []Rival {
	return []Rival{{
		Key: "pim", Name: "Pim the Eager", Idea: "Armor",
		Look:     Look{"Hare", duel.Stats{HP: 70, Attack: 14, Defense: 1, Speed: 12}, 0xB4E876FF, 0x4E8F3AFF},
		Greeting: "So you want to be chief too? My four have sticks, and they hit a lot. I hope you brought shields!",
		Beaten:   "Our sticks just bounced off. Defense comes off every single blow, doesn't it? Go on, then.",
		Gloat:    "Tap, tap, tap! Little blows add up when nothing stops them.",
		Hint:     "Defense is taken off every blow, and Pim's attack is only 20. Give a fighter 22 attack, 17 defense and no speed, put the rest on HP, and copy it to all.",
		Goals:    [3]Goal{win(), keepStanding(4), takeNoBlowOver(3)},
		Rules:    duel.Basic.Rules(), Level: bot.Novice,
		Team: roster.Team{fighter("Hare", 120, 20, 2, 10), fighter("Moth", 130, 20, 1, 8), fighter("Crow", 120, 19, 3, 6), fighter("Stag", 135, 20, 2, 4)},
	}, {
		Key: "sefa", Name: "Sefa Quickhand", Idea: "Speed",
		Look:     Look{"Lynx", duel.Stats{HP: 90, Attack: 32, Defense: 1, Speed: 14}, 0xFFD95AFF, 0xC7771EFF},
		Greeting: "The fallen do not strike back. I need not be much faster than you. Just faster.",
		Beaten:   "One step ahead of me, and not a point wasted. That is all that speed is for.",
		Gloat:    "You had the last blow ready, and never got to swing it.",
		Hint:     "The faster fighter lands the last blow unhurt, and a lead of one is enough. Try four with 35 attack, no defense, 3 speed and the rest in HP.",
		Goals:    [3]Goal{win(), fellUnhurt(4), winBy(5)},
		Rules:    duel.Basic.Rules(), Level: bot.Novice,
		Team: roster.Team{fighter("Lynx", 120, 34, 2, 2), fighter("Boar", 140, 32, 2, 2), fighter("Moth", 120, 34, 2, 2), fighter("Hare", 120, 34, 2, 2)},
	}, {
		Key: "odo", Name: "Odo the Wheel", Idea: "Habits",
		Look:     Look{"Toad", duel.Stats{HP: 240, Attack: 16, Defense: 8, Speed: 1}, 0x8FC9A0FF, 0x3C6E5AFF},
		Greeting: "Everything in its turn, I always say. The sun, the seasons, my fighters. Round and round.",
		Beaten:   "You knew who was coming before I did. Am I really so easy to read?",
		Gloat:    "Round and round, and you never once looked at where the wheel was going.",
		Hint:     "Each round Odo's first fighter goes to the back. Work out his next order, then use the previews to line up last blows and spare your wounded.",
		Goals:    [3]Goal{win(), keepStanding(3), winBy(7)},
		Rules:    duel.Basic.Rules(), Level: bot.Warrior, Seed: 2,
		Team: roster.Team{fighter("Ram", 120, 24, 10, 4), fighter("Boar", 130, 31, 3, 3), fighter("Crow", 60, 28, 10, 6), fighter("Bear", 150, 26, 8, 1)},
	}}
}

func advancedRivals() []Rival {
	rich := duel.Advanced.Rules()
	rich.Coins = duel.UpgradeCost
	return []Rival{{
		Key: "brakka", Name: "Brakka", Idea: "Resting",
		Look:     Look{"Boar", duel.Stats{HP: 200, Attack: 32, Defense: 2, Speed: 3}, 0xE0604AFF, 0x7A2430FF},
		Greeting: "Rest? My tuskers never rest! Even little Moth fights every round, for as long as it lasts.",
		Beaten:   "Mine could barely lift their arms, and yours came back fresh. Perhaps I will sit down a while.",
		Gloat:    "Tired already? So are mine. But mine are bigger.",
		Hint:     "Moth falls at once, and then your last fighter rests and grows. Try four with 30 attack, 3 defense and 4 speed, and keep the strongest last, to finish the job.",
		Goals:    [3]Goal{win(), rest(4), winBy(9)},
		Rules:    duel.Advanced.Rules(), Level: bot.Warrior,
		Team: roster.Team{fighter("Moth", 10, 38, 0, 11), fighter("Ram", 150, 32, 3, 0), fighter("Boar", 180, 32, 0, 0), fighter("Bear", 180, 32, 0, 0)},
	}, {
		Key: "yarrow", Name: "Yarrow Thrice", Idea: "Streaks",
		Look:     Look{"Stag", duel.Stats{HP: 210, Attack: 26, Defense: 3, Speed: 5}, 0xF2A65AFF, 0x8A4B2AFF},
		Greeting: "Win once and it is luck. Win three times, and the drums get into your blood. Mine always win three times.",
		Beaten:   "A point or two more in every duel, and the drums were yours. I could not get a beat in.",
		Gloat:    "One, two, three! Do you hear them? Those drums are for me.",
		Hint:     "Whoever deals more wins a duel, and a third win in a row adds attack instead of tiring. Yarrow's attack is 27: try four with 29 attack and the rest in HP.",
		Goals:    [3]Goal{win(), completeStreaks(8), keepStanding(4)},
		Rules:    duel.Advanced.Rules(), Level: bot.Warrior,
		Team: roster.Team{fighter("Stag", 220, 27, 0, 1), fighter("Ram", 220, 27, 0, 1), fighter("Lynx", 210, 27, 0, 2), fighter("Bear", 220, 27, 0, 1)},
	}, {
		Key: "kesh", Name: "Kesh Goldtooth", Idea: "Saving coins",
		Look:     Look{"Crow", duel.Stats{HP: 130, Attack: 24, Defense: 6, Speed: 9}, 0xE8C547FF, 0x5B3A7AFF},
		Greeting: "Fifty coins a round, my treat! Spend them as they come, friend. What else are coins for?",
		Beaten:   "You sat on your purse until the one moment it mattered. I have never been so insulted.",
		Gloat:    "A little here, a little there, and nothing left when it counted. Do come again!",
		Hint:     "Try four with 35 attack, no defense and 2 speed. Keep your coins until a blow would fell the rival, then buy just enough speed to strike first.",
		Goals:    [3]Goal{win(), save(200), fellUnhurt(4)},
		Rules:    rich, Level: bot.Novice,
		Team: roster.Team{fighter("Crow", 170, 20, 3, 8), fighter("Lynx", 150, 30, 0, 5), fighter("Moth", 150, 29, 0, 5), fighter("Hare", 180, 23, 0, 9)},
	}}
}

func arenaRivals() []Rival {
	return []Rival{{
		Key: "ilu", Name: "Ilu the Caller", Idea: "Call-outs",
		Look:     Look{"Moth", duel.Stats{HP: 110, Attack: 18, Defense: 10, Speed: 10}, 0xC9A3F0FF, 0x6A3FA0FF},
		Greeting: "No secrets in the Arena. I call, you answer; you call, I answer. Every one of mine has a match. Can you find it?",
		Beaten:   "The right answer to every call. You looked before you leapt.",
		Gloat:    "You sent whoever stood nearest. I sent whoever would win.",
		Hint:     "The Thicket is good enough. Read every preview: answer with whoever lands a last blow or gains most, and call with the one whose worst duel is best.",
		Goals:    [3]Goal{win(), keepStanding(3), winBy(4)},
		Rules:    duel.Arena.Rules(), Level: bot.Warrior,
		Team: roster.Team{fighter("Bear", 225, 8, 13, 5), fighter("Hare", 70, 22, 11, 10), fighter("Ram", 130, 22, 11, 4), fighter("Crow", 120, 20, 10, 8)},
	}, {
		Key: "maro", Name: "Maro Two-Eyes", Idea: "The draft",
		Look:     Look{"Owl", duel.Stats{HP: 150, Attack: 15, Defense: 14, Speed: 4}, 0x9DC0FFFF, 0x3A4F9AFF},
		Greeting: "Ten fighters wait by the fire, and we pick in turn. Most matches are lost before the first blow.",
		Beaten:   "You looked past the big spears and took the ones who last. Go up. The chief is waiting.",
		Gloat:    "I won this at the fire, when you picked. The rest was only counting.",
		Hint:     "A point of defense stops 3 damage in every Arena duel. At each pick take the highest defense left, then send and buy by the previews.",
		Goals:    [3]Goal{win(), keepStanding(3), winBy(6)},
		Rules:    duel.Arena.Rules(), Level: bot.Warrior,
		Pool: [roster.PoolSize]roster.Recruit{
			fighter("Boar", 145, 21, 4, 3), fighter("Viper", 90, 23, 10, 8), fighter("Lynx", 130, 23, 11, 3), fighter("Moth", 120, 21, 9, 7),
			fighter("Owl", 140, 17, 14, 5), fighter("Ram", 170, 17, 11, 5), fighter("Bear", 190, 16, 10, 4), fighter("Toad", 165, 14, 10, 1),
			fighter("Fox", 120, 19, 2, 6), fighter("Hare", 170, 16, 3, 6),
		},
	}, {
		Key: "chief", Name: "Chief Anhara", Idea: "Endurance",
		Look:     Look{"Bear", duel.Stats{HP: 230, Attack: 24, Defense: 16, Speed: 6}, 0xFDF0DAFF, 0xC22F3AFF},
		Greeting: "I am old, and the tribe needs its cleverest. No spear has pierced my guard in forty years. Show me what you have learned.",
		Beaten:   "Every wall falls to the one who outlasts it. Take the mask, Chief. The tribe is yours.",
		Gloat:    "Not yet. You fought my shields, when you should have fought the clock. Come back at dusk.",
		Hint:     "Blows grow every round, and no armor stops the growth. Outlast her: try four with 300 HP, 8 attack and 12 defense, and send and buy by the previews.",
		Goals:    [3]Goal{win(), keepStanding(4), takeNoBlowOver(30)},
		Rules:    duel.Arena.Rules(), Level: bot.Chief,
		Team: roster.Team{fighter("Bear", 100, 17, 23, 0), fighter("Ram", 90, 18, 22, 1), fighter("Stag", 95, 18, 22, 0), fighter("Crow", 80, 19, 22, 1)},
	}}
}
