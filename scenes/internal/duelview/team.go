package duelview

import (
	"strconv"
	"strings"
	"unicode"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
)

// TeamBlock returns four cards: in a row, or in a square on an upright screen.
func TeamBlock(f *ui.Frame, team roster.Team, tribe stage.Tribe, powers roster.Powers) ui.Block {
	const leastCard, mostCard = 70, 240
	var cards []ui.Block
	for slot, recruit := range team {
		card := RecruitCard("member-"+strconv.Itoa(slot+1), recruit, tribe, powers)
		cards = append(cards, ui.Flexible(leastCard, mostCard, func(box geom.Rect) { card.Show(f, box, false) }))
	}
	return ui.Grid(ui.Pick(f, duel.TeamSize, duel.TeamSize, 2), ui.Gap, cards...)
}

// OfferTeam lays out a team as a control: its masks and its title.
func OfferTeam(f *ui.Frame, control ui.Control, team roster.TitledTeam, tribe stage.Tribe) {
	const mostMasksWidth = 150
	var builds []string
	for _, recruit := range team.Team {
		builds = append(builds, string(recruit.Name)+" "+buildWords(recruit.Stats))
	}
	control.Look = ui.Card
	control.Name = team.Title
	control.Hint = strings.Join(builds, "\n")
	f.Add(control)

	room := control.Box.Inset(8, 4)
	masks := room.CutLeft(min(room.W*0.36, mostMasksWidth), 8)
	for slot, recruit := range team.Team {
		DrawMask(f, masks.Column(slot, duel.TeamSize, 0), stage.Figure{Name: recruit.Name, Tribe: tribe})
	}
	f.Label(room, breakTitle(f, TeamTitle(f, team), room.W), ui.Bold(17))
}

// TeamTitle returns a team's title as it is drawn. If the fonts have nothing like any of its letters, the fighters' names stand for it.
func TeamTitle(f *ui.Frame, team roster.TitledTeam) string {
	title := paint.Literal(team.Title)
	legible := func(char rune) bool { return unicode.IsLetter(char) && f.Missing(string(char)) == 0 }
	if f.Missing(title) == 0 || strings.ContainsFunc(title, legible) {
		return title
	}
	var names []string
	for _, recruit := range team.Team {
		names = append(names, string(recruit.Name))
	}
	return strings.Join(names, ", ")
}

// breakTitle breaks a title in two if it is one word too long for any size of text.
func breakTitle(f *ui.Frame, title string, width float64) string {
	const half = library.MaxTitle / 2
	runes := []rune(title)
	if len(runes) > half && f.Typeset(title, paint.Font{Face: paint.Bold, Size: ui.MinTextSize}, width).Width > width {
		return string(runes[:half]) + "\n" + string(runes[half:])
	}
	return title
}
