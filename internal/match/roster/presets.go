package roster

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// A Preset is a ready-made fighter, and a few words on its character.
type Preset struct {
	Recruit
	Character string
}

// Presets returns a fighter for each name. All hit hard, so that matches
// between them take about ten rounds and not a hundred.
func Presets() []Preset {
	preset := func(name Name, character string, attack, defense, speed int) Preset {
		stats := Fit(duel.Stats{Attack: attack, Defense: defense, Speed: speed})
		return Preset{Recruit{name, stats}, character}
	}
	return []Preset{
		preset("Bear", "Huge and slow", 26, 2, 0),
		preset("Boar", "All tusks", 34, 1, 1),
		preset("Crow", "Sly and guarded", 25, 7, 7),
		preset("Fox", "Quick and sharp", 27, 3, 9),
		preset("Hare", "Always first", 24, 1, 14),
		preset("Lynx", "A clean hunter", 30, 2, 6),
		preset("Moth", "Burns bright", 33, 0, 9),
		preset("Owl", "Wary and even", 25, 6, 4),
		preset("Ram", "Hard of head", 27, 9, 1),
		preset("Stag", "Proud and hale", 27, 3, 3),
		preset("Toad", "Thick of skin", 23, 12, 0),
		preset("Viper", "One deadly bite", 38, 1, 3),
	}
}

// A TitledTeam is a team that has a title, whether ready-made or a player's own.
type TitledTeam struct {
	Title string
	Team  Team
}

// ReadyTeams returns the ready-made teams. No two share a fighter, and they are about evenly matched.
func ReadyTeams() []TitledTeam {
	presets := Presets()
	titled := func(title string, names ...Name) TitledTeam {
		t := TitledTeam{Title: title}
		for slot, name := range names {
			t.Team[slot] = presets[slices.Index(Names(), name)].Recruit
		}
		return t
	}
	return []TitledTeam{
		titled("The Thicket", "Fox", "Ram", "Bear", "Moth"),
		titled("The Night Watch", "Owl", "Stag", "Hare", "Lynx"),
		titled("The Marsh Folk", "Toad", "Viper", "Crow", "Boar"),
	}
}

// Fit returns the stats with as much HP as the budget leaves, and at least 1.
func Fit(s duel.Stats) duel.Stats {
	s.HP = max(s.HP+duel.Budget-s.Cost(), 1)
	return s
}

// Roll returns a random build that uses the whole budget and can hurt.
func Roll(rng *rand.Rand) duel.Stats {
	return Fit(duel.Stats{Attack: 16 + rng.IntN(13), Defense: rng.IntN(10), Speed: rng.IntN(10)})
}
