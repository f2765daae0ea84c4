package gauntlet

import (
	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

// A theme is some totems that pull the same way.
type theme struct {
	name   string
	totems []duel.PowerKind
}

func themes() []theme {
	type kinds = []duel.PowerKind
	return []theme{
		{"first place", kinds{duel.Torch, duel.Gate, duel.Dart, duel.Avalanche, duel.Snare}},
		{"last place", kinds{duel.Sting, duel.Nettle, duel.Drum, duel.Campfire, duel.Bow, duel.Scarab}},
		{"armor", kinds{duel.Nest, duel.Shell, duel.Boulder, duel.Briar, duel.Buckler, duel.Nightshade, duel.Hourglass}},
		{"speed", kinds{duel.Quill, duel.Feather, duel.Rooster, duel.Needle, duel.Wedge}},
		{"powers", kinds{duel.Echo, duel.Chain, duel.Mirror, duel.Muzzle, duel.Chalice, duel.Spark}},
		{"hunting", kinds{duel.Sickle, duel.Cull, duel.Sling, duel.Trophy, duel.Marrow, duel.Lance}},
		{"sacrifice", kinds{duel.Wasp, duel.Cairn, duel.Candle, duel.Phoenix, duel.Lantern, duel.Undying}},
		{"attrition", kinds{duel.Leech, duel.Mire, duel.Whetstone, duel.Anvil, duel.Moon}},
	}
}

// buildOf names the theme of which a run holds more totems than of any other, or else "mixed".
func buildOf(run *gauntlet.Run) string {
	name, most := "mixed", 0
	for _, t := range themes() {
		switch held := count(t.totems, run.Holds); {
		case held > most:
			name, most = t.name, held
		case held == most:
			name = "mixed"
		}
	}
	return name
}
