package gauntlet

import (
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A detail is how much a screen has room to say. What it leaves out is one press away.
type detail int

const (
	bare detail = iota
	plain
	full
)

// fitting returns the most detailed form of a block that fits a room.
func fitting(room geom.Rect, build func(detail) ui.Block) ui.Block {
	for d := full; d > bare; d-- {
		if block := build(d); block.Height(room.W) <= room.H {
			return block
		}
	}
	return build(bare)
}

// onlyIf returns a block, or else nothing.
func onlyIf(wanted bool, block ui.Block) ui.Block {
	if wanted {
		return block
	}
	return ui.Block{}
}

// A picture paints something as large as a box allows.
type picture func(f *ui.Frame, box geom.Rect)

func (p picture) in(f *ui.Frame) func(geom.Rect) { return func(box geom.Rect) { p(f, box) } }

// An entry is a picture with a title and a sentence: a fighter, a totem, a boss, a fight or a run.
type entry struct {
	picture picture
	// facts are a fighter's numbers.
	title, facts, text string
	// press, if set, makes it a button in a list.
	press func()
}

func (e entry) words() string {
	return strings.TrimPrefix(strings.TrimSpace(e.title+" "+e.facts)+". "+e.text, ". ")
}

// row returns the entry with its picture on the left, for a card that puts it into words.
func (e entry) row(f *ui.Frame) ui.Block {
	size := ui.Pick(f, geom.Pt(64, 56), geom.Pt(44, 36), geom.Pt(50, 36))
	return ui.Beside(size, e.picture.in(f), ui.Stack(0,
		f.LabelBlock(strings.TrimSpace(e.title+"  "+e.facts), f.Bold(ui.ItemText)),
		f.LabelBlock(e.text, f.Regular(ui.CaptionText)),
	))
}

// shown returns the entry's row as something to read.
func (e entry) shown(f *ui.Frame, id string) ui.Block {
	return ui.Framed(0, func(box geom.Rect) { f.Describe(id, box, e.words()) }, e.row(f))
}

// card is [ui.Frame.CardBlock] with the narrow margin of a crowded screen.
func card(f *ui.Frame, control ui.Control, block ui.Block) ui.Block {
	return ui.Framed(ui.Gap, func(box geom.Rect) {
		control.Box, control.Look = box, ui.Card
		f.Add(control)
	}, block)
}

// well returns a block on a sunken plate.
func well(f *ui.Frame, block ui.Block) ui.Block {
	return ui.Framed(ui.Gap, func(box geom.Rect) { f.Slab(box, f.Theme.Well) }, block)
}

func powerEntry(p duel.Power) entry {
	emblem := stage.EmblemOf(p.Kind)
	e := entry{picture: tokenPicture(emblem.Icon, emblem.Color), title: paint.Tint(emblem.Color, p.Kind.String()), text: p.Text()}
	if totem, _ := gauntlet.TotemOf(p.Kind); totem.Rare {
		e.title += " " + paint.Tint(stage.CoinColor, "(rare)")
	}
	return e
}

// tokenPicture returns an icon on a glowing disc.
func tokenPicture(icon string, color ui.Color) picture {
	return func(f *ui.Frame, box geom.Rect) {
		radius := 0.46 * min(box.W, box.H)
		f.Glow(geom.Around(box.Center(), 3.2*radius, 3.2*radius), color.Fade(0.3))
		duelview.DrawBadge(f, icon, box.Center(), radius, color, f.Theme.Shadow)
	}
}

// iconPicture returns the picture of something that the player has yet to find.
func iconPicture(icon string) picture {
	return func(f *ui.Frame, box geom.Rect) {
		duelview.DrawBadge(f, icon, box.Center(), 0.4*min(box.W, box.H), f.Theme.Raised, f.Theme.Edge)
	}
}

func maskPicture(figure stage.Figure) picture {
	return func(f *ui.Frame, box geom.Rect) { duelview.DrawMask(f, box, figure) }
}

func numbered(id string, index int) string { return id + "-" + strconv.Itoa(index+1) }

// layoutEntries lays out a page of a list, and asks only for the entries on it.
func layoutEntries(f *ui.Frame, room geom.Rect, count int, page *int, entryAt func(int) entry) {
	const lines, widthInLetters = 3, 21
	size := f.Size(ui.ItemText)
	least := geom.Pt(widthInLetters*size, lines*size*paint.LineHeight+2*ui.Padding)
	f.List(room, least, count, page, func(i int, box geom.Rect) {
		if e := entryAt(i); e.press != nil {
			card(f, ui.Control{ID: numbered("entry", i), Name: e.words(), Press: e.press}, e.row(f)).Layout(box)
		} else {
			well(f, e.shown(f, numbered("entry", i))).Layout(box)
		}
	})
}

// openEntries opens a sheet with a list, which has pages if it is too long for the screen.
func (j *journey) openEntries(title string, entries []entry) {
	page := 0
	j.app.Open(ui.Still(func(f *ui.Frame) {
		const lines = 4
		rows := (len(entries)-1)/ui.Pick(f, 2, 2, 1) + 1
		height := float64(rows) * (lines*f.Size(ui.ItemText)*paint.LineHeight + ui.Padding)
		list := ui.Flexible(0, height, func(box geom.Rect) {
			layoutEntries(f, box, len(entries), &page, func(i int) entry { return entries[i] })
		})
		j.app.SheetOf(f, title, shell.WideSheet, list)
	}))
}
