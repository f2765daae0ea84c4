package classic

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// layoutGames offers each rule set as a card with a picture and a line.
func layoutGames(f *ui.Frame, room geom.Rect, chosen duel.RuleSet, choose func(duel.RuleSet)) {
	games := duel.RuleSets()
	for i, game := range games {
		box := room.Row(i, len(games), ui.TightGap)
		if f.Form == ui.Wide {
			box = room.Column(i, len(games), 14)
		}
		words := duelview.RuleSet(game)
		f.Add(ui.Control{
			ID: "rules-" + game.String(), Role: ui.RoleToggle, Look: ui.Card, Box: box,
			Name: words.Name + ". " + words.About, Selected: game == chosen, Press: func() { choose(game) },
		})
		fillGame(f, box, words, gamePicture(game), game == chosen)
	}
}

func fillGame(f *ui.Frame, box geom.Rect, words duelview.RuleSetEntry, sitters []stage.Sitter, chosen bool) {
	const wordsHeight, pictureShare, mostAspect = 88, 0.47, 1.5
	var picture, room geom.Rect
	if f.Form == ui.Wide {
		picture = box.Inset(8, 8)
		room = picture.CutBottom(wordsHeight, ui.Gap).Inset(6, 0)
	} else {
		room = box.Inset(5, 5)
		picture = room.CutLeft(min(room.W*pictureShare, room.H*mostAspect), 10)
	}
	stage.Tableau(f.Canvas, picture, sitters, f.Ambient())

	name, title := words.Name, f.Carved(ui.PrimaryText)
	if chosen {
		name = paint.Inline("check") + " " + name
		title = title.In(f.Theme.Accent)
	}
	line := f.Muted(ui.BodyText).Top()
	titleHeight := title.Size * paint.LineHeight
	about := words.About
	if titleHeight+f.TextHeight(about, line, room.W) > room.H {
		about = words.Gist
	}
	room = room.Limit(room.W, titleHeight+f.TextHeight(about, line, room.W))
	f.Label(room.CutTop(titleHeight, 0), name, title)
	f.Label(room, about, line)
}

// gamePicture returns two fighters who show what a game is about: a plain blow, a veteran's upgrades, a challenge, or powers.
func gamePicture(game duel.RuleSet) []stage.Sitter {
	var ember, tide stage.Sitter
	switch game {
	case duel.Basic:
		ember = stage.Sitter{Figure: duelview.Model(duel.Team1, "Fox", 120, 12, 0, 3), Move: stage.Strike, Seconds: stage.ImpactTime - 0.07}
		tide = stage.Sitter{Figure: duelview.Model(duel.Team2, "Hare", 110, 10, 5, 1), Move: stage.Block, Seconds: 0.1}
	case duel.Advanced:
		ember = stage.Sitter{Figure: duelview.Model(duel.Team1, "Stag", 220, 30, 9, 6), Move: stage.Flex, Seconds: 0.24}
		ember.Beads = []duel.Stat{duel.Attack, duel.Speed, duel.Attack, duel.Defense}
		tide = stage.Sitter{Figure: duelview.Model(duel.Team2, "Bear", 300, 24, 13, 0), Move: stage.Slump, Seconds: 0.2}
	case duel.Masks:
		ember = stage.Sitter{Figure: duelview.Model(duel.Team1, "Lynx", 150, 26, 2, 9), Move: stage.Strike, Seconds: stage.ImpactTime - 0.07}
		ember.Status.Boost.Attack = 1
		tide = stage.Sitter{Figure: duelview.Model(duel.Team2, "Owl", 130, 14, 8, 4), Move: stage.Block, Seconds: 0.1}
		tide.Status.Boost.Defense = 1
	default:
		ember = stage.Sitter{Figure: duelview.Model(duel.Team1, "Boar", 170, 35, 3, 9), Move: stage.Strike, Seconds: stage.ImpactTime}
		tide = stage.Sitter{Figure: duelview.Model(duel.Team2, "Viper", 120, 0, 6, 1), Move: stage.Flinch, Seconds: 0.08}
	}
	tide.Turned = true
	return []stage.Sitter{ember, tide}
}
