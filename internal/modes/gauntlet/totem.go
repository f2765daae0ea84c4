package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A Totem is a power that a run can win for its whole team. Its kind has its name and its sentence.
type Totem struct {
	// Key is what sprites and progress know it by. It never changes.
	Key  string
	Kind duel.PowerKind
	// Needs is what a player must have unlocked to be offered it.
	Needs Unlocks
	// Suits are the masks that it does most for, or none if it suits any.
	Suits []roster.Name
}

// Totems returns them all, in the order in which they are unlocked.
func Totems() []Totem {
	totem := func(key string, kind duel.PowerKind, needs Unlocks, suits ...roster.Name) Totem {
		return Totem{Key: key, Kind: kind, Needs: needs, Suits: suits}
	}
	return []Totem{
		totem("conch", duel.Conch, 0, "Boar", "Stag", "Lynx"),
		totem("drum", duel.Drum, 0),
		totem("gate", duel.Gate, 0),
		totem("scar", duel.Scar, 0),
		totem("candle", duel.Candle, 0),
		totem("spike", duel.Spike, 0, "Bear", "Owl"),
		totem("briar", duel.Briar, 0, "Toad", "Bear", "Owl"),
		totem("fang", duel.Fang, 0, "Viper"),
		totem("nettle", duel.Nettle, 0),
		totem("wedge", duel.Wedge, 0, "Ram"),
		totem("feather", duel.Feather, 0, "Hare", "Fox", "Moth", "Viper"),
		totem("chalice", duel.Chalice, 0),
		totem("sickle", duel.Sickle, 0),
		totem("marrow", duel.Marrow, 0),
		totem("wasp", duel.Wasp, 0),
		totem("cairn", duel.Cairn, 0),

		totem("thunder", duel.Thunder, 1, "Boar", "Stag", "Lynx"),
		totem("moss", duel.Moss, 1, "Bear", "Owl"),
		totem("whetstone", duel.Whetstone, 1),
		totem("laurel", duel.Laurel, 1),

		totem("nightshade", duel.Nightshade, 2, "Viper"),
		totem("boulder", duel.Boulder, 2, "Bear", "Boar", "Ram", "Toad"),
		totem("hoard", duel.Hoard, 2, "Fox"),
		totem("bow", duel.Bow, 2),

		totem("spark", duel.Spark, 3),
		totem("campfire", duel.Campfire, 3),
		totem("scarab", duel.Scarab, 3),
		totem("phoenix", duel.Phoenix, 3, "Moth"),
	}
}

// TotemOf returns the totem that gives a kind of power, and false if none does.
func TotemOf(kind duel.PowerKind) (Totem, bool) {
	return find(Totems(), func(t Totem) bool { return t.Kind == kind })
}

func find[T any](all []T, match func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(all, match); i >= 0 {
		return all[i], true
	}
	return found, false
}

// Usual returns a totem or a boss's rule at the amount that the Gauntlet gives it.
func Usual(kind duel.PowerKind) duel.Power {
	return duel.Power{Kind: kind, Amount: map[duel.PowerKind]int{
		duel.Conch:      65,
		duel.Thunder:    45,
		duel.Drum:       5,
		duel.Gate:       9,
		duel.Scar:       20,
		duel.Laurel:     11,
		duel.Spike:      150,
		duel.Moss:       30,
		duel.Briar:      170,
		duel.Fang:       90,
		duel.Nightshade: 30,
		duel.Nettle:     25,
		duel.Wedge:      100,
		duel.Whetstone:  6,
		duel.Feather:    2,
		duel.Boulder:    8,
		duel.Hoard:      45,
		duel.Chalice:    9,
		duel.Spark:      7,
		duel.Sickle:     36,
		duel.Marrow:     36,
		duel.Candle:     16,
		duel.Cairn:      40,
		duel.Wasp:       100,
		duel.Scarab:     20,
		duel.Phoenix:    60,
		duel.Campfire:   35,
		duel.Bow:        80,
		duel.Mire:       4,
		duel.Avalanche:  60,
		duel.Mimicry:    70,
		duel.Thirst:     40,
		duel.Undying:    15,
		duel.Cull:       45,
	}[kind]}
}
