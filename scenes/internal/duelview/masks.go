package duelview

import (
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// masksPerPage is as many as the smallest screen has room for.
const masksPerPage = 4

// OpenMasks opens the pages of masks alone, with the powers that they give in a new match.
func OpenMasks(sh *shell.Shell) {
	openPages(sh, maskPages(roster.UsualPowers(duel.Advanced.WithPowers())))
}

func maskPages(powers roster.Powers) []rulesPage {
	wearer := func(side duel.Side, name roster.Name, boost duel.Boost) stage.Figure {
		figure := Model(side, name, 140, 24, 6, 3)
		figure.Status.Boost = boost
		return figure
	}
	pages := []rulesPage{{
		title: "Powers",
		text: "With powers on, each mask gives its fighter one. None has dice or secrets, so previews stay exact.\n" +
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

// A maskEntry is one mask on a page of them.
type maskEntry struct {
	name  roster.Name
	power duel.Power
}

func (m maskEntry) words() string { return string(m.name) + ", " + PowerWords(m.power) }

func layoutMasks(f *ui.Frame, room geom.Rect, masks []maskEntry) {
	const mostMaskWidth, nameHeight = 64, 22
	columns := ui.Pick(f, 1, 2, 1)
	for i, mask := range masks {
		cell := room.Cell(i, columns, masksPerPage/columns, ui.TightGap)
		f.Describe("mask-"+mask.name.Key(), cell, mask.words())
		f.Slab(cell, f.Theme.Well)
		cell = cell.Inset(ui.TightGap, 3)
		DrawMask(f, cell.CutLeft(min(cell.W/5, mostMaskWidth), ui.Gap), stage.Figure{Name: mask.name, Tribe: stage.TribeOf(duel.Team1)})
		style := f.Regular(ui.BodyText)
		cell = cell.Limit(cell.W, nameHeight+f.TextHeight(mask.power.Text(), style, cell.W))
		f.Label(cell.CutTop(nameHeight, 0), string(mask.name)+"  "+PowerName(mask.power.Kind), f.Bold(ui.LeadText))
		f.Label(cell, mask.power.Text(), style.Top())
	}
}
