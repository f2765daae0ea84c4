package lineup

import (
	"slices"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// A Position is a moment of a match, to be looked back on.
type Position struct {
	Board play.Board
	// Duelists, if set, are about to meet. They stand in the middle, in front of their teams.
	Duelists [2]duel.FighterID
}

// standing returns the fighters from left to right.
func (p *Position) standing() []duelview.Card {
	var teams [2][]duelview.Card
	for _, fighter := range p.Board.Cards {
		side := fighter.ID.Side()
		card := duelview.FighterCard(&p.Board, fighter.ID)
		switch {
		case fighter.Defeated():
		case fighter.ID == p.Duelists[side]:
			teams[side] = slices.Insert(teams[side], 0, card)
		default:
			teams[side] = append(teams[side], card)
		}
	}
	slices.Reverse(teams[duel.Team1])
	return slices.Concat(teams[:]...)
}

// Layout lays out everyone who is standing in a window of sunset, each over its HP.
func (p *Position) Layout(f *ui.Frame, box geom.Rect) {
	const stripHeight, barHeight, mostBar, badgeRadius = 32, 6, 70, 9
	const duelistShare, mostShare, margin, windowHeight = 1.7, 110, 14, 150
	cards := p.standing()
	share := func(card duelview.Card) float64 {
		if card.ID == p.Duelists[card.ID.Side()] {
			return duelistShare
		}
		return 1
	}
	var shares float64
	var words []string
	for _, card := range cards {
		shares += share(card)
		words = append(words, card.Picture(box).Name)
	}
	f.Describe("position", box, "The position just before. "+strings.Join(words, ". "))

	strip := box.CutBottom(stripHeight, 0)
	width := min((box.W-2*margin)/shares, mostShare)
	unit := min(width*1.15/figureWidth, box.H/windowHeight/duelistShare)
	ground := stage.Window(f.Canvas, box, unit*duelistShare)
	f.Fill(f.Snap(strip), f.Theme.Well)
	strip = strip.Limit(width*shares, strip.H)
	for _, card := range cards {
		cell := strip.CutLeft(width*share(card), 0)
		at := geom.At(geom.Pt(cell.Center().X, ground.Origin.Y), unit*share(card)).Scale(-outward(card.ID.Side()), 1)
		figure := card.Figure()
		figure.Stand(f.Canvas, at, stage.OnGuard, f.Ambient()+float64(card.ID))
		if card.HasPower() {
			duelview.DrawPowerBadge(f, card.Power.Kind, cell.At(0.5, 0).Sub(geom.Pt(0, badgeRadius)), badgeRadius)
		}

		f.Explain("position-"+strconv.Itoa(int(card.ID)), cell.Union(geom.Rect{X: cell.X, Y: box.Y}), card.Summary())
		cell = cell.Limit(mostBar, cell.H).Inset(2, 3)
		hp := strconv.Itoa(card.HP)
		if cell.W >= mostBar*0.7 {
			hp = duelview.HPIcon() + hp
		}
		Bite{}.DrawBar(f, cell.CutTop(barHeight, 1), &card)
		f.Label(cell, hp, f.Bold(ui.CaptionText).Center().In(card.Tribe.Ink))
	}
}
