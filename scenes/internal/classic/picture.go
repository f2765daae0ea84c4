package classic

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/tile"
)

// Picture shows what a rule set is about: a plain blow, a veteran's upgrades, or a challenge.
func Picture(set duel.RuleSet) tile.Picture {
	var ember, tide stage.Sitter
	switch set {
	case duel.Basic:
		ember = stage.Sitter{Figure: duelview.Model(duel.Team1, "Fox", 120, 12, 0, 3), Move: stage.Strike, Seconds: stage.ImpactTime - 0.07}
		tide = stage.Sitter{Figure: duelview.Model(duel.Team2, "Hare", 110, 10, 5, 1), Move: stage.Block, Seconds: 0.1}
	case duel.Advanced:
		ember = stage.Sitter{Figure: duelview.Model(duel.Team1, "Stag", 220, 30, 9, 6), Move: stage.Flex, Seconds: 0.24}
		ember.Beads = []duel.Stat{duel.Attack, duel.Speed, duel.Attack, duel.Defense}
		tide = stage.Sitter{Figure: duelview.Model(duel.Team2, "Bear", 300, 24, 13, 0), Move: stage.Slump, Seconds: 0.2}
	default:
		ember = stage.Sitter{Figure: duelview.Model(duel.Team1, "Boar", 170, 35, 3, 9), Move: stage.Strike, Seconds: stage.ImpactTime}
		tide = stage.Sitter{Figure: duelview.Model(duel.Team2, "Viper", 120, 0, 6, 1), Move: stage.Flinch, Seconds: 0.08}
	}
	tide.Turned = true
	return tile.Fighters(ember, tide)
}
