package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
)

// Model returns a fighter who only poses, and is in no match.
func Model(side duel.Side, name roster.Name, hp, attack, defense, speed int) stage.Figure {
	return stage.Figure{Name: name, Tribe: stage.TribeOf(side), Stats: duel.Stats{HP: hp, Attack: attack, Defense: defense, Speed: speed}}
}

// Figure returns a fighter in a match as the stage draws it.
func Figure(b *play.Board, id duel.FighterID) stage.Figure {
	return figureOf(b.Card(id), stage.TribeOf(id.Side()), b.Rules)
}

// figureOf draws a fighter as it was built, so that it keeps its bulk and its gear through the match.
func figureOf(c *play.Card, tribe stage.Tribe, rules duel.Rules) stage.Figure {
	figure := stage.Figure{Name: c.Name, Tribe: tribe, Stats: c.Build, Beads: c.Beads, Raises: c.Raises, Status: c.Status}
	if rules.Set == duel.Masks {
		const mostAttack = 7                                           // a larger weapon would hide the neighbors
		figure.Attack = min(2*c.Build.Attack/(2+c.Raises), mostAttack) // a level shows in the headdress, and a mask keeps its own weapon
		figure.Stats = enlarged(figure.Stats)
	}
	return figure
}

// enlarged turns the small numbers of Masks into a classic build that looks as strong, since those are what the stage draws.
func enlarged(s duel.Stats) duel.Stats {
	return duel.Stats{HP: 18 * s.HP, Attack: max(3*s.Attack-1, 1), Defense: 4 * s.Defense, Speed: s.Speed}
}

// DrawMask paints a figure's mask as large as a box allows.
func DrawMask(f *ui.Frame, box geom.Rect, figure stage.Figure) {
	const width, height, belowCenter = 57, 66, 7 // in the art's units
	unit := min(box.W/width, box.H/height)
	figure.Mask(f.Canvas, geom.At(box.Center().Add(geom.Pt(0, belowCenter*unit)), unit))
}

// PosterTeams returns fighters whose builds are as unlike as can be.
func PosterTeams() [2][duel.TeamSize]stage.Figure {
	const ember, tide = duel.Team1, duel.Team2
	return [2][duel.TeamSize]stage.Figure{
		{Model(ember, "Fox", 130, 22, 3, 12), Model(ember, "Boar", 330, 10, 6, 0), Model(ember, "Hare", 70, 18, 0, 8), Model(ember, "Ram", 150, 34, 2, 0)},
		{Model(tide, "Stag", 230, 14, 12, 1), Model(tide, "Owl", 110, 18, 8, 5), Model(tide, "Toad", 400, 6, 3, 0), Model(tide, "Viper", 80, 29, 0, 7)},
	}
}
