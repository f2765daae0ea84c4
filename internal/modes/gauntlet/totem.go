package gauntlet

import (
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A Totem is a power that a run can buy for its whole team. Its kind has its name and its sentence.
type Totem struct {
	Kind  duel.PowerKind
	Price int
	// Rare is set for one that bends a rule.
	Rare bool
	// Needs is what a player must have unlocked to be offered it.
	Needs Unlocks
	// Suits are the masks without which it does little, or none if it suits any.
	Suits []roster.Name
}

// Key returns what progress knows the totem by.
func (t Totem) Key() string { return strings.ToLower(t.Kind.String()) }

// Totems returns them all, in the order in which they are unlocked.
func Totems() []Totem {
	common := func(kind duel.PowerKind, price int, needs Unlocks, suits ...roster.Name) Totem {
		return Totem{Kind: kind, Price: price, Needs: needs, Suits: suits}
	}
	rare := func(kind duel.PowerKind, price int, needs Unlocks, suits ...roster.Name) Totem {
		return Totem{Kind: kind, Price: price, Rare: true, Needs: needs, Suits: suits}
	}
	return []Totem{
		common(duel.Torch, 4, 0),
		common(duel.Gate, 4, 0),
		common(duel.Dart, 4, 0),
		common(duel.Nest, 4, 0),
		common(duel.Sting, 4, 0),
		common(duel.Nettle, 3, 0),
		common(duel.Drum, 6, 0),
		common(duel.Rooster, 4, 0),
		common(duel.Shell, 5, 0),
		common(duel.Candle, 4, 0),
		common(duel.Quill, 4, 0),
		common(duel.Sling, 4, 0),
		common(duel.Sickle, 3, 0),
		common(duel.Cull, 4, 0),
		common(duel.Leech, 6, 0),
		common(duel.Mire, 5, 0),
		common(duel.Marrow, 4, 0),
		common(duel.Wasp, 5, 0),
		common(duel.Cairn, 5, 0),
		common(duel.Chalice, 5, 0),
		common(duel.Briar, 4, 0, "Ram", "Toad", "Bear", "Owl"),
		rare(duel.Avalanche, 5, 0),
		rare(duel.Echo, 6, 0),
		rare(duel.Wedge, 5, 0, "Ram"),
		rare(duel.Feather, 6, 0, "Hare", "Viper", "Fox", "Lynx"),
		rare(duel.Buckler, 6, 0, "Ram", "Toad", "Bear", "Owl"),
		rare(duel.Hourglass, 5, 0, "Bear", "Toad", "Boar", "Ram"),

		common(duel.Whetstone, 4, 1), rare(duel.Chain, 7, 1),
		common(duel.Nightshade, 3, 2, "Viper"), common(duel.Boulder, 4, 2),
		common(duel.Anvil, 4, 3), rare(duel.Bow, 6, 3),
		common(duel.Spark, 4, 4), common(duel.Campfire, 4, 4),
		common(duel.Phoenix, 5, 5, "Moth"), rare(duel.Scarab, 7, 5),
		common(duel.Trophy, 4, 6), rare(duel.Lance, 4, 6),
		common(duel.Moon, 4, 7), rare(duel.Muzzle, 7, 7),
		rare(duel.Lantern, 5, 8), rare(duel.Mirror, 7, 8),
		rare(duel.Snare, 6, 9), rare(duel.Needle, 5, 9),
		rare(duel.Undying, 8, 10),
	}
}

// TotemOf returns the totem that gives a kind of power, and false if none does.
func TotemOf(kind duel.PowerKind) (Totem, bool) {
	return find(Totems(), func(t Totem) bool { return t.Kind == kind })
}

// Holds reports whether the team has a totem of the kind.
func (r *Run) Holds(kind duel.PowerKind) bool {
	return slices.ContainsFunc(r.Totems, func(p duel.Power) bool { return p.Kind == kind })
}
