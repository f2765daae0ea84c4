package duelview

import (
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
)

// masksPerPage is as many as the smallest screen has room for.
const masksPerPage = 4

func maskPages(powers roster.Powers) []rulesPage {
	wearer := func(side duel.Side, name roster.Name, boost duel.Boost) stage.Figure {
		figure := Model(side, name, 140, 24, 6, 3)
		figure.Status.Boost = boost
		return figure
	}
	pages := []rulesPage{{
		title: "Powers",
		text: "Each mask gives its fighter a power. None has dice or secrets, so previews stay exact.\n" +
			"Many turn on only in a certain place in the round, or after a certain teammate. That is what makes the order matter.",
		pictures: []picture{
			{wearer(duel.Team1, "Stag", duel.Boost{}), stage.Cheer, 1, PowerName(duel.Rally)},
			{wearer(duel.Team1, "Boar", duel.Boost{Attack: 1}), stage.Strike, stage.ImpactTime, PowerName(duel.Charge)},
			{wearer(duel.Team2, "Bear", duel.Boost{Defense: 1}), stage.Block, 0.1, PowerName(duel.Rearguard)},
		},
	}}
	for names := range slices.Chunk(roster.Names(), masksPerPage) {
		page := rulesPage{title: "Masks: " + string(names[0]) + " to " + string(names[len(names)-1])}
		var lines []string
		for _, name := range names {
			mask := maskEntry{name, powers.Of(name)}
			page.masks = append(page.masks, mask)
			lines = append(lines, mask.words())
		}
		page.text = strings.Join(lines, "\n")
		pages = append(pages, page)
	}
	return pages
}

// A maskEntry is one mask in a list of them, with its power or the zero Power.
type maskEntry struct {
	name  roster.Name
	power duel.Power
}

func (m maskEntry) controlID() string { return "mask-" + m.name.Key() }

func (m maskEntry) words() string {
	if m.power == (duel.Power{}) {
		return string(m.name)
	}
	return string(m.name) + ", " + PowerWords(m.power)
}

func masksBlock(f *ui.Frame, masks []maskEntry) ui.Block {
	var cells []ui.Block
	for _, mask := range masks {
		cells = append(cells, ui.Framed(ui.Gap, func(box geom.Rect) {
			f.Describe(mask.controlID(), box, mask.words())
			f.Slab(box, f.Theme.Well)
		}, mask.block(f)))
	}
	return ui.Grid(ui.Pick(f, 2, 2, 1), ui.TightGap, cells...)
}

// MaskCard returns a mask as a control, with any power that it gives.
func MaskCard(f *ui.Frame, control ui.Control, name roster.Name, powers roster.Powers) ui.Block {
	mask := maskEntry{name, powers.Of(name)}
	control.ID, control.Look, control.Name = mask.controlID(), ui.Card, mask.words()
	return ui.Framed(ui.Gap, func(box geom.Rect) {
		control.Box = box
		f.Add(control)
	}, mask.block(f))
}

func (m maskEntry) block(f *ui.Frame) ui.Block {
	const size = 40
	text := f.LabelBlock(string(m.name), f.Bold(ui.LeadText))
	if m.power != (duel.Power{}) {
		text = ui.Stack(ui.TightGap, f.LabelBlock(string(m.name)+"  "+PowerName(m.power.Kind), f.Bold(ui.LeadText)), f.LabelBlock(m.power.Text(), f.Regular(ui.BodyText)))
	}
	picture := func(box geom.Rect) { DrawMask(f, box, stage.Figure{Name: m.name, Tribe: stage.Unsworn(m.name)}) }
	return ui.Beside(geom.Pt(size, size), picture, text)
}
