package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// The colors of a square in which the rival falls or one's own fighter does, and of the text in one that cannot come about.
const (
	triumphColor    ui.Color = 0x1F3A2EFF
	dangerColor     ui.Color = 0x4A1A2CFF
	impossibleColor ui.Color = 0xA08EA8FF
)

// A square is the preview of one pairing.
type square struct {
	*Previews
	duel.Outcome
	fates      [2]duel.Fate
	own, rival duel.FighterID
	// roomy is set if there is room for words beside the numbers.
	roomy bool
}

// layoutSquare shows the HP that each fighter would lose, with bars of how much of it that is.
func (p *Previews) layoutSquare(f *ui.Frame, box geom.Rect, own, rival duel.FighterID) {
	const widthForWords, heightForVerdict = 100, 72
	forecast := p.Duel(own, rival)
	s := square{Previews: p, Outcome: forecast.Outcome, fates: forecast.Fates(), own: own, rival: rival}
	s.roomy = box.W >= widthForWords && box.H >= heightForVerdict
	pairing := p.Pairing(box, own, rival)
	pairing.Hint = pairing.Name
	f.Add(pairing)

	face, dealt, taken := s.colors(f)
	f.Slab(box, face)
	var lines geom.Rect
	switch {
	case s.roomy:
		lines = box.Inset(5, 4).Limit(box.W, 84)
		f.Label(lines.CutBottom(lines.H*0.3, 0), s.verdict(), ui.Regular(15).Center().In(f.Theme.Muted))
	case box.H >= heightForVerdict:
		lines = box.Inset(1, 2).Limit(box.W, 76)
		last := lines.CutBottom(20, 0)
		if s.Fallen == 0 { // a fall is marked on its loss
			f.Label(last, s.verdict(), ui.Regular(ui.MinTextSize).Center().In(f.Theme.Muted))
		}
	default:
		lines = box.Inset(1, 2).Limit(box.W, 54)
	}
	s.layoutLoss(f, lines.Row(0, 2, 1), "They ", rival, dealt)
	s.layoutLoss(f, lines.Row(1, 2, 1), "You ", own, taken)
}

func (s *square) colors(f *ui.Frame) (face, dealt, taken ui.Color) {
	switch {
	case !s.Possible(s.own, s.rival):
		return f.Theme.Panel, impossibleColor, impossibleColor
	case s.Fallen == s.rival:
		return triumphColor, f.Theme.Good, f.Theme.Bad
	case s.Fallen == s.own:
		return dangerColor, f.Theme.Good, f.Theme.Bad
	}
	return f.Theme.Shadow, f.Theme.Good, f.Theme.Bad
}

func (s *square) layoutLoss(f *ui.Frame, line geom.Rect, who string, target duel.FighterID, ink ui.Color) {
	const barHeight = 3
	loss := s.fates[target.Side()].Loss
	bar := f.Snap(line.CutBottom(barHeight, 0).Inset(line.W*0.1, 0))
	f.Fill(bar, f.Theme.Raised)
	bar.W *= float64(max(loss, 0)) / float64(s.View.Fighter(target).HP)
	f.Fill(bar, ink)

	text := LossWords(loss)
	if s.roomy {
		text = who + text
	} else if s.Fallen == target {
		text += paint.Inline("falls")
	}
	if s.First == target.Side() {
		text = paint.Inline("first") + text
	}
	f.Label(line, text, f.Bold(ui.DamageText).Center().In(ink))
}

// verdict names who would fall or, where streaks make that matter, who would win the duel.
func (s *square) verdict() string {
	switch winner, decided := s.Winner(); {
	case s.Fallen != 0:
		return paint.Inline("falls") + " " + string(s.Board.Card(s.Fallen).Name) + " falls"
	case !s.Board.Rules.HasUpgrades():
		return ""
	case !decided:
		return "tie"
	case winner == s.own.Side():
		return paint.Inline("wins") + " win"
	}
	return paint.Inline("losses") + " loss"
}
