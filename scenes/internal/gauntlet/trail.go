package gauntlet

import (
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// showTrail shows where the run stands, and the rivals on offer.
func showTrail(j *journey) {
	j.show(ui.Still(j.layoutTrail))
	if boss, ok := gauntlet.BossOf(j.run.Rivals[0].Boss); ok {
		j.speak(boss)
	}
}

func (j *journey) layoutTrail(f *ui.Frame) {
	trail, rivals, team := splitForTrail(f)
	paintLand(f, j.region().Land, trail)
	j.header(f, fmt.Sprintf("%s%sFight %d of %d", j.region().name, ui.Pick(f, ": ", ": ", "\n"), j.run.Cleared()+1, gauntlet.Length))
	layoutMap(f, trail, j.run)
	layoutTotems(f, trail, j.run.Totems)
	if boss, met := gauntlet.BossOf(j.run.Rivals[0].Boss); met {
		j.layoutMeeting(f, offerBox(f, rivals, 0, 2), boss)
		j.layoutRival(f, offerBox(f, rivals, 1, 2), 0)
	} else {
		const plateHeight, plateShare = 56, 0.43
		if f.Form == ui.Tall {
			j.layoutBossPlate(f, rivals.CutTop(plateHeight, ui.Gap))
		} else {
			j.layoutBossPlate(f, team.CutRight(team.W*plateShare, ui.Gap))
		}
		for i := range j.run.Rivals {
			j.layoutRival(f, offerBox(f, rivals, i, len(j.run.Rivals)), i)
		}
	}
	j.layoutTeamBar(f, team, memberCards(j.run))
}

// splitForTrail divides the room below the header, from the top down.
func splitForTrail(f *ui.Frame) (trail, rivals, team geom.Rect) {
	const mostWidth, mostHeight, leastBelowTrail = 1180, 820, 412
	room := shell.Room(f).Limit(mostWidth, mostHeight)
	gap := ui.Pick(f, 12.0, ui.TightGap, ui.Gap)
	trailHeight := ui.Pick(f, room.H*0.34, room.H*0.25, min(room.H*0.22, room.H-leastBelowTrail))
	teamHeight := room.H * ui.Pick(f, 0.2, 0.22, 0.135)
	trail = room.CutTop(trailHeight, gap)
	team = room.CutBottom(teamHeight, gap)
	return trail, room, team
}

func (j *journey) rivalCards(rival gauntlet.Rival) []duelview.Card {
	var cards []duelview.Card
	for slot, recruit := range rival.Team {
		cards = append(cards, duelview.RecruitCard("foe-"+strconv.Itoa(slot+1), recruit, stage.TribeOf(gauntlet.RivalSide), j.run.Masks))
	}
	return cards
}

func rankWords(f *ui.Frame, rank gauntlet.Rank) string {
	switch rank {
	case gauntlet.EasyRank:
		return paint.Tint(f.Theme.Good, "Easier")
	case gauntlet.HardRank:
		return paint.Tint(f.Theme.Bad, "Harder")
	}
	return paint.Tint(f.Theme.Accent, "Face the boss")
}

func prizeWords(prize gauntlet.Prize) string {
	switch {
	case prize.Totem != (duel.Power{}):
		return "Win " + duelview.PowerName(prize.Totem.Kind)
	case prize.Coins > 0:
		return "Win " + duelview.CoinIcon() + strconv.Itoa(prize.Coins)
	}
	return "Win the run"
}

// threatWords warns of a rival's totem, if it has one. A boss's rule has a plate of its own.
func threatWords(rival gauntlet.Rival) string {
	if rival.Boss != "" || len(rival.Powers) == 0 {
		return ""
	}
	return "They use " + duelview.PowerName(rival.Powers[0].Kind) + " against you."
}

// layoutRival lays out a rival on offer: its fighters and their numbers, under its rank, its prize and any totem that it uses.
func (j *journey) layoutRival(f *ui.Frame, box geom.Rect, index int) {
	rival := j.run.Rivals[index]
	cards := j.rivalCards(rival)
	rank, prize, threat := rankWords(f, rival.Rank), prizeWords(rival.Prize), threatWords(rival)
	fight := ui.Control{ID: "challenge", Look: ui.Primary, Label: "Fight", Icon: "attack", Default: true, Deliberate: true, Press: func() {
		j.advance(sound.Gong, func() error { return j.run.Challenge(index) })
	}}
	f.Add(ui.Control{
		ID: "rival-" + strconv.Itoa(index+1), Look: ui.Card, Box: box, Default: index == 0,
		Name:  fmt.Sprintf("%s: %s. %s. %s", rank, rival.Name(), prize, strings.TrimSpace(threat+" "+troopWords(cards))),
		Press: func() { j.openRival(rival, fight) },
	})
	room := box.Inset(ui.TightGap, 2)
	top := room.CutTop(ui.Pick(f, 34.0, 22, 24), 0).Inset(ui.Gap, 0)
	f.Label(top.Column(0, 2, 0), rank, f.Bold(ui.LeadText))
	f.Label(top.Column(1, 2, 0), prize, f.Bold(ui.LeadText).Right())
	if threat != "" {
		line := room.CutTop(ui.Pick(f, 22.0, 16, 19), 0).Inset(ui.Gap, 0)
		f.Label(line, threat, f.Bold(ui.CaptionText).Right())
	}
	numbers := room.CutBottom(ui.Pick(f, 28.0, 19, 20), 0)
	drawTroop(f, room, j.region().Land, gauntlet.RivalSide, cards)
	for i, card := range cards {
		const leastForSpeed = 100
		column := numbers.Column(i, len(cards), ui.Gap)
		words := duelview.HPIcon() + strconv.Itoa(card.HP) + "\u00a0" + duelview.StatIcon(duel.Attack) + strconv.Itoa(card.Attack)
		if column.W >= leastForSpeed {
			words += "\u00a0" + duelview.StatIcon(duel.Speed) + strconv.Itoa(card.Speed)
		}
		f.Label(column, words, f.Bold(ui.CaptionText).Center())
	}
}

// openRival shows a rival in full, over any buttons.
func (j *journey) openRival(rival gauntlet.Rival, buttons ...ui.Control) {
	cards := j.rivalCards(rival)
	note := rivalNote(rival)
	j.app.Open(ui.Still(func(f *ui.Frame) {
		const noteHeight, lowNoteHeight, buttonWidth = 72, 56, 170
		buttonsHeight := ui.SheetButtonHeight * float64(len(buttons))
		room := j.cardSheet(f, rival.Name(), len(cards), noteHeight+buttonsHeight)
		var foot, row geom.Rect
		if f.Form == ui.Tall {
			row = room.CutBottom(buttonsHeight, 0)
			foot = room.CutBottom(noteHeight, ui.TightGap)
		} else {
			foot = room.CutBottom(ui.Pick(f, noteHeight, lowNoteHeight, 0.0), ui.Gap)
			row = foot.CutRight(buttonWidth*float64(len(buttons)), ui.Gap).Limit(foot.W, ui.SheetButtonHeight)
		}
		showCards(f, room, cards)
		f.Text(foot, note, f.Regular(ui.AdviceText))
		f.Buttons(row, buttons...)
	}))
}

// rivalNote tells of a rival's team power, and how much of its order it shows.
func rivalNote(rival gauntlet.Rival) string {
	note := "They show their whole order."
	if rival.Shown < len(rival.Team) {
		note = "They show only " + duelview.Plural(rival.Shown, "place") + " of their order."
	}
	if len(rival.Powers) == 0 {
		return note + " " + prizeWords(rival.Prize) + "."
	}
	if rival.Prize.Totem == rival.Powers[0] {
		note += " Beat them to take the totem."
	}
	return "Their " + duelview.PowerWords(rival.Powers[0]) + " " + note
}
