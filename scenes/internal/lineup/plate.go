package lineup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

const (
	// stripHeight is that of a plate with only a name and HP.
	stripHeight = 30
	// tagHeight is that of the tag under a plate, for a power.
	tagHeight = 20
	// condensed is how narrow a label may be made before a shorter one takes its place.
	condensed = 0.82
	// leastForSpeed is the width at which a plate always has room for speed.
	leastForSpeed = 120
)

// healthColor is deeper than HP's own, so that the pale end of a bar stands out beside it.
const healthColor ui.Color = 0xF0587EFF

// woundColor is that of the HP which the last round took.
const woundColor ui.Color = 0x9E2440FF

func stripSize(f *ui.Frame, large bool) geom.Point {
	if large {
		return ui.Pick(f, geom.Pt(190, 44), geom.Pt(130, 34), geom.Pt(150, 38))
	}
	return ui.Pick(f, geom.Pt(126, stripHeight+2), geom.Pt(100, stripHeight), geom.Pt(104, stripHeight))
}

// plateHeight returns the height of a plate with its numbers in full.
func plateHeight(f *ui.Frame) float64 { return ui.Pick(f, 76.0, 64, 64) }

// plateSize returns the size of such a plate in a lane, with as much of its power as there is room for.
func (s *Stage) plateSize(f *ui.Frame, lane geom.Rect) geom.Point {
	const mostWidth, leastFigure = 150, 170
	size := geom.Pt(min(mostWidth, (lane.W-ui.Gap)/2-1), plateHeight(f))
	if !s.Board.Rules.HasPowers() || lane.H < size.Y+tagHeight+2 {
		return size
	}
	size.Y += tagHeight
	sentences := 0.0
	for _, card := range s.Board.Cards {
		if card := duelview.FighterCard(&s.Board, card.ID); card.HasPower() && !card.Defeated() {
			sentences = max(sentences, sentenceHeight(f, &card, size.X))
		}
	}
	if f.Form == ui.Wide && lane.H >= size.Y+sentences+leastFigure {
		size.Y += sentences
	}
	return size
}

func sentenceHeight(f *ui.Frame, card *duelview.Card, width float64) float64 {
	return f.TextHeight(card.PowerText(), ui.Regular(ui.MinTextSize), width-2*ui.TightGap) + 2*ui.TightGap
}

func (s *Stage) layoutPlate(f *ui.Frame, p *Picture, place int, id duel.FighterID) {
	lane, side := &p.Lanes[place], id.Side()
	card := duelview.FighterCard(&s.Board, id)
	box := s.camera.now.spots[id-1].plate
	key := strconv.Itoa(place+1) + "-" + card.Tribe.Key
	bar := healthBar{card: &card, trail: s.trails[id-1]}
	if !p.Deciding || box.H < plateHeight(f)-1 {
		f.Explain("plate-"+key, box, duelview.HPHint)
		drawStrip(f, box, bar)
		return
	}

	tag := box
	box = tag.CutTop(plateHeight(f), 0)
	f.Explain("plate-"+key, box, "HP, and beside it what this fighter would lose. Dark red is what it has just lost. Below are its attack and any defense, with what powers add.")
	words, swapped := lane.influence(&s.Board, id)
	card.Power = cmp.Or(swapped, card.Power)
	if cell := &s.cells[place]; words != "" && cell.clear < cell.box.W && cell.plates[side].Y-cell.box.Y >= tagHeight {
		above := geom.Rect{X: box.X, Y: box.Y - tagHeight, W: box.W, H: tagHeight}
		f.Slab(above, f.Theme.Shadow)
		f.Label(above.Inset(2, 0), strings.ReplaceAll(words, " ", "\u00a0"), ui.Bold(ui.MinTextSize).Center().In(f.Theme.Good))
	}
	if card.HasPower() && tag.H >= tagHeight-1 {
		f.Explain("power-"+key, tag, card.PowerWords()+"\nIt is lit when it would act.")
		drawTag(f, tag, &card, lane.fires(&card))
	}
	full := plate{bar: bar, stats: card.Stats, marked: id == p.Marked, showsSpeed: (f.Form == ui.Wide || len(p.Lanes) <= 2) && box.W >= leastForSpeed || p.Focus != 0 || side == p.Side && s.speedRules()}
	full.bar.wound = s.Board.Account.Fate(id).Loss
	if lane.foresees(side) {
		full.stats, full.boost = lane.forecast.Before[side].Stats, lane.forecast.Boosts[side]
	}
	if lane.foresees(side) || lane.resting {
		full.bar.fate = lane.fates[side]
	}
	switch {
	case side != p.Side && lane.marked:
		full.sign = "help"
	case side == p.Side && p.Offer != nil && p.Offer(id).Drag != nil:
		full.sign = "grip"
	}
	full.draw(f, box)
}

// speedRules reports whether a boss's rule turns on the speeds within an order.
func (s *Stage) speedRules() bool {
	return slices.ContainsFunc(s.Board.Cards[:], func(c play.Card) bool { return c.Power.Kind == duel.Storm && !c.Defeated() })
}

// influence names the first thing from outside its duel that the lane foresees acting on a fighter, and returns any power that takes the place of its own.
func (l *Lane) influence(board *play.Board, id duel.FighterID) (words string, swapped duel.Power) {
	if !l.foresees(id.Side()) {
		return "", swapped
	}
	for _, event := range l.account {
		e, ok := event.(duel.Triggered)
		if !ok || e.Target.ID != id {
			continue
		}
		boost, boosts := map[duel.Effect]duel.Stat{duel.BoostsAttack: duel.Attack, duel.BoostsDefense: duel.Defense}[e.Effect]
		switch {
		case e.Effect == duel.SwapsPower:
			swapped = e.Lent
			words = cmp.Or(words, "Swapped")
		case e.Effect == duel.LendsPower:
			words = cmp.Or(words, fmt.Sprintf("+ %v", e.Lent.Kind))
		case e.Power.Kind.IsBossRule():
			words = cmp.Or(words, duelview.PowerName(e.Power.Kind))
		case boosts && e.Owner.ID != id:
			words = cmp.Or(words, fmt.Sprintf("%v: +%s", board.Card(e.Owner.ID).Name, duelview.StatIcon(boost)))
		}
	}
	return words, swapped
}

// fires reports whether a fighter's own power acts in what the lane foresees.
func (l *Lane) fires(card *duelview.Card) bool {
	return slices.ContainsFunc(l.account, func(event duel.Event) bool {
		e, ok := event.(duel.Triggered)
		return ok && e.Owner.ID == card.ID && e.Power.Kind == card.Power.Kind
	})
}

// A healthBar is a fighter's HP, with what it has just lost and what it would lose next.
type healthBar struct {
	card *duelview.Card
	// wound is what it lost in the last round, and trail the HP that is still draining away.
	wound int
	trail float64
	fate  duel.Fate
}

func (b healthBar) draw(f *ui.Frame, box geom.Rect) {
	box = f.Snap(box)
	upTo := func(hp float64) geom.Rect {
		part := box
		part.W *= min(1, hp/float64(b.card.Build.HP))
		return part
	}
	hp := float64(b.card.HP)
	f.Fill(box, f.Theme.Raised)
	f.Fill(upTo(hp+float64(b.wound)), woundColor)
	f.Fill(upTo(max(hp, b.trail)), stage.Bone)
	f.Fill(upTo(hp-float64(b.fate.Loss)), healthColor)
}

// lossWords returns what stands beside a fighter's HP, which is nothing if that stays as it is.
func lossWords(fate duel.Fate) string {
	switch {
	case fate.Falls:
		return "Falls"
	case fate.Rises:
		return "Rises"
	case fate.Loss == 0:
		return ""
	}
	return duelview.Signed(-fate.Loss)
}

// drawBoard paints the board of a plate, and returns the room on it.
func drawBoard(f *ui.Frame, box geom.Rect, edge ui.Color, edgeWidth float64) geom.Rect {
	f.Slab(box, f.Theme.Well)
	f.Border(box, edgeWidth, edge)
	return box.Inset(geom.Clamp(box.W*0.06, 4, ui.Padding), 3)
}

// drawStrip paints a fighter's HP and, if there is room, its name.
func drawStrip(f *ui.Frame, box geom.Rect, bar healthBar) {
	const leastNamed = 90
	card := bar.card
	room := drawBoard(f, box, card.Tribe.Palette.Trim, 1)
	room.CutBottom(1, 0)
	bar.draw(f, room.CutBottom(box.H*0.17, 0))
	style := ui.Bold(ui.MinTextSize)
	if room.H >= 23 {
		style = f.Bold(ui.DamageText)
	}
	room = room.Inset(0, -1)
	hp := duelview.HPIcon() + strconv.Itoa(card.HP)
	if card.Defeated() {
		hp = paint.Inline("falls")
	}
	hpWidth := f.TextWidth(hp, style)
	if name := string(card.Name); box.W >= leastNamed && f.TextWidth(name, style)*condensed+hpWidth <= room.W {
		f.Label(room.CutLeft(room.W-hpWidth, 0), name, style.In(card.Tribe.Ink))
	} else if hpWidth > room.W {
		hp = strconv.Itoa(card.HP)
	}
	f.Label(room, hp, style.Center().In(stage.HPColor))
}

// A plate is a fighter's numbers as they would be in its duel.
type plate struct {
	bar   healthBar
	stats duel.Stats
	boost duel.Boost
	// marked is set for the fighter that the player has in hand.
	marked     bool
	showsSpeed bool
	// sign is an icon to put after the name, if any.
	sign string
}

func (p *plate) draw(f *ui.Frame, box geom.Rect) {
	const iconSize, barHeight = 12, 6
	card := p.bar.card
	edge, edgeWidth := card.Tribe.Palette.Trim, 1.0
	if p.marked {
		edge, edgeWidth = f.Theme.Accent, 2
	}
	room := drawBoard(f, box, edge, edgeWidth)
	style := f.Bold(ui.CaptionText)
	line := (room.H - barHeight - 1) / 3
	name, health := room.CutTop(line, 0), room.CutTop(line, 0)
	p.bar.draw(f, room.CutTop(barHeight, 1))
	if p.sign != "" && f.TextWidth(string(card.Name), style)+iconSize < name.W {
		f.Icon(p.sign, name.CutRight(iconSize, 0).Center(), iconSize, f.Theme.Muted)
	}
	f.Label(name, string(card.Name), style.In(card.Tribe.Ink))
	hp, loss := paint.Tint(stage.HPColor, duelview.HPIcon()+strconv.Itoa(card.HP)), lossWords(p.bar.fate)
	if f.Form == ui.Wide && strings.HasPrefix(loss, "−") {
		loss = fmt.Sprintf("loses %d", p.bar.fate.Loss)
	}
	drawPair(f, health, hp, paint.Tint(f.Theme.Accent, loss), style)

	defense := ""
	if p.stats.Defense+p.boost.Defense != 0 {
		defense = statWords(f, duel.Defense, p.stats.Defense, p.boost.Defense)
	}
	if p.showsSpeed {
		defense = strings.TrimPrefix(defense+"\u00a0"+statWords(f, duel.Speed, p.stats.Speed, 0), "\u00a0")
	}
	drawPair(f, room, statWords(f, duel.Attack, p.stats.Attack, p.boost.Attack), defense, style)
}

// drawPair writes one text at each end of a row. They share it by their lengths.
func drawPair(f *ui.Frame, row geom.Rect, left, right string, style ui.Style) {
	leftWidth, rightWidth := f.TextWidth(left, style), f.TextWidth(right, style)
	f.Label(row.CutLeft((row.W-2)*leftWidth/(leftWidth+rightWidth), 2), left, style)
	f.Label(row, right, style.Right())
}

// statWords returns a stat after its icon, with an arrow up if a power adds to it.
func statWords(f *ui.Frame, stat duel.Stat, value, boost int) string {
	number := duelview.BriefStat(value + boost)
	if boost > 0 {
		number = paint.Tint(f.Theme.Good, number+paint.Inline("wins"))
	}
	return duelview.StatIcon(stat) + number
}

// drawTag paints what a fighter's power does: in brief or, if the box is tall enough, by its name and its sentence.
func drawTag(f *ui.Frame, box geom.Rect, card *duelview.Card, lit bool) {
	kind := card.Power.Kind
	emblem := stage.EmblemOf(kind)
	words, style := duelview.PowerGist(kind), ui.Bold(ui.MinTextSize).Center()
	if card.Status.Risen && kind.Effect() == duel.Revives {
		words = "Has risen"
	}
	if f.TextWidth(words, style)*condensed > box.W {
		words = kind.String()
	}
	tag := box.CutTop(tagHeight, 0)
	if height := sentenceHeight(f, card, box.W); height <= box.H+0.5 {
		box.H = height
		f.Slab(tag.Union(box), f.Theme.Well)
		f.Label(box.Inset(ui.TightGap, ui.TightGap), card.PowerText(), ui.Regular(ui.MinTextSize).Center())
		words = paint.Inline(emblem.Icon) + "\u00a0" + kind.String()
	}
	face, ink := f.Theme.Shadow, f.Theme.Muted
	if lit {
		face, ink = emblem.Color, f.Theme.Shadow
	}
	f.Slab(tag, face)
	f.Label(tag.Inset(2, 0), words, style.In(ink))
}

// FateRow returns a fighter's mask, its HP as a bar, and what it would lose.
func FateRow(f *ui.Frame, board *play.Board, id duel.FighterID, fate duel.Fate) ui.Block {
	const least, most, barHeight = 19, 22, 7
	return ui.Flexible(least, most, func(row geom.Rect) {
		row = row.Limit(row.W, most)
		card := duelview.FighterCard(board, id)
		card.DrawMask(f, row.CutLeft(row.H, 2).Inset(-2, -2))
		style, loss := f.Bold(ui.CaptionText).Right(), duelview.LossWords(fate.Loss)
		if fate.Falls {
			style, loss = style.In(f.Theme.Accent), "Falls"
		} else if fate.Loss == 0 {
			loss = "Unhurt"
		}
		f.Label(row.CutRight(f.TextWidth("Unhurt", style)+ui.TightGap, 2), loss, style)
		healthBar{card: &card, fate: fate}.draw(f, row.Limit(row.W, barHeight))
	})
}
