package scenes

import (
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// lineRoom is the least height of a line on a card.
const lineRoom = 14.5

// A card shows a fighter and its numbers, arranged to suit whatever box it is given.
type card struct {
	play.Card
	id    string
	tribe stage.Tribe
	// rules are zero for a fighter who is in no match yet.
	rules duel.Rules
	// trail is the HP that the bar still shows as just lost.
	trail float64
	// updates keeps a line for the round's update, if there is room.
	updates bool
	// caption, if set, takes the place of the HP bar.
	caption string
}

func fighterCard(b *play.Board, id duel.FighterID) card {
	return card{Card: *b.Card(id), id: "fighter-" + strconv.Itoa(int(id)), tribe: stage.TribeOf(id.Side()), rules: b.Rules}
}

func recruitCard(id string, recruit roster.Recruit, tribe stage.Tribe) card {
	return card{Card: play.NewCard(0, recruit), id: id, tribe: tribe}
}

func figureOf(c *play.Card, tribe stage.Tribe) stage.Figure {
	figure := stage.Figure{Name: c.Name, Tribe: tribe, Stats: c.Stats, Beads: c.Beads}
	figure.HP = c.StartHP // wounds take nothing from its bulk
	return figure
}

func (c *card) figure() stage.Figure { return figureOf(&c.Card, c.tribe) }

func (c *card) earns() bool { return c.ID != 0 && c.rules.HasUpgrades() }

// words returns all that the card shows, for a screen reader.
func (c *card) words() string {
	if c.Defeated() {
		return string(c.Name) + ", defeated"
	}
	words := fmt.Sprintf("%s: HP %d, attack %d, defense %d, speed %d", c.Name, c.HP, c.Attack, c.Defense, c.Speed)
	if c.earns() {
		words += ", " + plural(c.Coins, "coin")
	}
	if c.Streak != 0 {
		words += ", " + c.streakWords()
	}
	return words
}

func (c *card) streakWords() string {
	if c.Streak < 0 {
		return fmt.Sprintf("lost %d in a row", -c.Streak)
	}
	return fmt.Sprintf("won %d in a row", c.Streak)
}

// show lays out the card on a plate of its own, as something to look at.
func (c card) show(f *ui.Frame, box geom.Rect, lit bool) {
	f.Describe(c.id, box, c.tribe.Name+" "+c.words())
	f.Slab(box, f.Theme.Panel)
	if lit {
		f.Slab(box, c.tribe.Palette.Trim.Fade(0.2))
		f.Border(box, 2, c.tribe.Palette.Main)
	} else {
		f.Border(box, 1, c.tribe.Palette.Trim.Mix(f.Theme.Edge, 0.5))
	}
	c.fill(f, box)
}

// offer lays out the card as a control. The control's name, if any, goes before the card's words.
func (c card) offer(f *ui.Frame, control ui.Control) {
	control.ID, control.Look, control.Name = c.id, ui.Card, strings.TrimSpace(control.Name+" "+c.words())
	f.Add(control)
	c.fill(f, control.Box)
}

// fill paints the card's contents: as much of a portrait as there is room for, and the numbers.
func (c *card) fill(f *ui.Frame, box geom.Rect) {
	room := box.Inset(5, 3)
	switch {
	case room.W < 68, room.W < 80 && room.H >= 100:
		c.stack(f, box.Inset(2, 3))
		return
	case room.H >= 150 && room.W < 1.5*room.H:
		room = box.Inset(7, 7)
		c.niche(f, room.CutTop(room.H-64, 4))
	case room.W >= 190 && room.H >= 74:
		room = box.Inset(7, 6)
		c.niche(f, room.CutLeft(min(room.H*0.9, room.W-130), 8))
		room.W = min(room.W, 200)
	case room.W >= 126 && room.H < 0.7*room.W:
		c.mask(f, room.CutLeft(min(room.H, max(room.W-108, 26), 54), 3))
	case room.H >= 84:
		c.mask(f, room.CutTop(room.H-56, 0))
	default:
		c.numbers(f, room, true)
		return
	}
	c.numbers(f, room, false)
}

func (c *card) niche(f *ui.Frame, box geom.Rect) {
	figure, clock := c.figure(), f.Ambient()+float64(len(c.Name))+float64(c.ID)
	stage.Niche(f.Canvas, box, &figure, stage.Idling(clock), clock)
}

func (c *card) mask(f *ui.Frame, box geom.Rect) {
	figure := c.figure()
	if c.Defeated() {
		figure.Wash = f.Theme.Panel.Fade(0.7)
	}
	drawMask(f, box, figure)
}

func drawMask(f *ui.Frame, box geom.Rect, figure stage.Figure) {
	unit := min(box.W/57, box.H/66)
	figure.Mask(f.Canvas, geom.At(box.Center().Add(geom.Pt(0, 7*unit)), unit))
}

// stack lays out a card that is too narrow for two numbers side by side.
func (c *card) stack(f *ui.Frame, room geom.Rect) {
	style := ui.Bold(14).Center()
	if c.earns() && room.H >= 9*lineRoom {
		if last := room.CutBottom(lineRoom, 0); c.Streak != 0 {
			c.streak(f, last, style)
		}
		c.coins(f, room.CutBottom(lineRoom, 0), style)
	}
	lines := room.CutBottom(5*lineRoom, 0)
	c.mask(f, room)
	f.Label(lines.Row(0, 5, 0), string(c.Name), style.In(c.tribe.Ink))
	c.hp(f, lines.Row(1, 5, 0), style)
	for i, stat := range stats() {
		c.stat(f, lines.Row(2+i, 5, 0), stat, statValues(c.Stats)[i], style)
	}
}

func (c *card) numbers(f *ui.Frame, room geom.Rect, withMask bool) {
	lines := min(int(room.H/lineRoom), 3)
	if c.updates && c.earns() && room.H >= 4*lineRoom {
		lines = 4
	}
	room = room.Limit(room.W, float64(lines)*26)
	style := ui.Bold(14)
	if room.H >= float64(lines)*19 && room.W >= 130 {
		style = ui.Bold(16)
	}
	top, second := room.Row(0, lines, 0), room.Row(1, lines, 0)
	if withMask {
		c.mask(f, top.CutLeft(20, 2).Inset(0, -4))
	}
	if c.Defeated() {
		f.Label(top, string(c.Name), style.In(f.Theme.Muted))
		f.Label(second, paint.Inline("falls")+" Round "+strconv.Itoa(c.FellIn), ui.Regular(14).In(f.Theme.Muted))
		return
	}
	if lines == 2 || c.caption != "" {
		c.hp(f, top.CutRight(style.Size*3, 0), style.Right())
		f.Label(second, c.caption, ui.Regular(style.Size).In(f.Theme.Muted))
	} else {
		c.health(f, second, style)
		if c.earns() && top.W >= 80 {
			c.coins(f, top.CutRight(style.Size*3, 0), style.Right())
		}
	}
	f.Label(top, string(c.Name), style.In(c.tribe.Ink))
	for i, stat := range stats() {
		c.stat(f, room.Row(min(lines-1, 2), lines, 0).Column(i, 3, 0), stat, statValues(c.Stats)[i], style)
	}
	if lines == 4 && c.Update.Cause != 0 {
		c.update(f, room.Row(3, lines, 0))
	}
}

func (c *card) hp(f *ui.Frame, box geom.Rect, style ui.Style) {
	f.Explain(c.id+"-hp", box, hpHint)
	f.Label(box, hpIcon()+strconv.Itoa(c.HP), style)
}

func (c *card) coins(f *ui.Frame, box geom.Rect, style ui.Style) {
	f.Explain(c.id+"-coins", box, coinsHint(c.rules))
	f.Label(box, coinIcon()+brief(c.Coins), style)
}

func (c *card) streak(f *ui.Frame, box geom.Rect, style ui.Style) {
	mark, color := paint.Inline("wins"), f.Theme.Good
	if c.Streak < 0 {
		mark, color = paint.Inline("losses"), f.Theme.Bad
	}
	f.Explain(c.id+"-streak", box, streakHint(c.rules, c.Streak > 0, c.streakWords()))
	f.Label(box, mark+strconv.Itoa(max(c.Streak, -c.Streak)), style.In(color))
}

func (c *card) health(f *ui.Frame, row geom.Rect, style ui.Style) {
	c.hp(f, row.CutLeft(style.Size*2.9, 2), style)
	if c.Streak != 0 {
		c.streak(f, row.CutRight(24, 1), ui.Bold(14).Right())
	}
	full, bar := float64(c.StartHP), row.Limit(row.W, 8)
	if c.ID == 0 { // beside others like it, the bar compares their bulk
		full = max(full, 0.5*duel.Budget)
	}
	f.Bar(bar, c.trail/full, f.Theme.Text)
	f.Gauge(bar, float64(c.HP)/full, stage.HPColor)
}

func (c *card) stat(f *ui.Frame, box geom.Rect, stat duel.Stat, value int, style ui.Style) {
	f.Explain(c.id+"-"+stat.String(), box, statHint(stat, c.rules))
	f.Label(box, statIcon(stat)+brief(value), style)
}

// update writes under each stat what the round has done to it.
func (c *card) update(f *ui.Frame, row geom.Rect) {
	f.Explain(c.id+"-update", row, string(c.Name)+" "+causeWords(c.Update)+": "+changeWords(c.Update.Change)+"\nAfter that, any stat below 1 becomes 1.")
	for i, change := range changeValues(c.Update.Change) {
		color := f.Theme.Good
		if change < 0 {
			color = f.Theme.Bad
		}
		text := signed(change)
		if change == 0 && changeValues(c.rules.Change(c.Update.Cause, c.Update.DefeatedOpponent))[i] < 0 {
			text, color = "min", f.Theme.Muted
		}
		if text != signed(0) {
			f.Label(row.Column(i, 3, 0).Inset(2, 0).Shift(2, 0), text, ui.Bold(14).In(color))
		}
	}
}
