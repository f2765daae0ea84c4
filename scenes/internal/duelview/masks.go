package duelview

import (
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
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

func layoutMasks(f *ui.Frame, room geom.Rect, masks []maskEntry) {
	columns := ui.Pick(f, 1, 2, 1)
	for i, mask := range masks {
		cell := room.Cell(i, columns, masksPerPage/columns, ui.TightGap)
		f.Describe(mask.controlID(), cell, mask.words())
		f.Slab(cell, f.Theme.Well)
		mask.fill(f, cell)
	}
}

// OfferMask lays out a mask as a control, with any power that it gives.
func OfferMask(f *ui.Frame, control ui.Control, name roster.Name, powers roster.Powers) {
	mask := maskEntry{name, powers.Of(name)}
	control.ID = mask.controlID()
	control.Look = ui.Card
	control.Name = mask.words()
	f.Add(control)
	mask.fill(f, control.Box)
}

func (m maskEntry) fill(f *ui.Frame, box geom.Rect) {
	const mostMaskWidth, maskShare = 64, 0.8
	room := box.Inset(ui.TightGap, 2)
	DrawMask(f, room.CutLeft(min(room.H*maskShare, room.W/3, mostMaskWidth), ui.Gap), stage.Figure{Name: m.name, Tribe: stage.Unsworn(m.name)})
	title := f.Bold(ui.LeadText)
	if m.power == (duel.Power{}) {
		f.Label(room, string(m.name), title)
		return
	}
	style := f.Regular(ui.BodyText).Top()
	titleHeight := min(title.Size*paint.LineHeight, room.H/3)
	room = room.Limit(room.W, titleHeight+f.TextHeight(m.power.Text(), style, room.W))
	f.Label(room.CutTop(titleHeight, 0), string(m.name)+"  "+PowerName(m.power.Kind), title)
	f.Label(room, m.power.Text(), style)
}
