package gauntlet

import (
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// beadsWorn is how many of its latest upgrades a member has room for.
const beadsWorn = 5

// memberCards returns a run's team, with its wounds and its upgrades.
func memberCards(run *gauntlet.Run) []duelview.Card {
	var cards []duelview.Card
	for slot, member := range run.Team {
		card := duelview.RecruitCard("member-"+strconv.Itoa(slot+1), member.Recruit, stage.TribeOf(gauntlet.PlayerSide), run.Masks)
		card.HP -= member.Wounds
		card.Beads = member.Upgrades[max(len(member.Upgrades)-beadsWorn, 0):]
		cards = append(cards, card)
	}
	return cards
}

// strangerCard returns the card of a fighter who may yet join, in its mask's own colors.
func (j *journey) strangerCard(id string, recruit roster.Recruit) duelview.Card {
	return duelview.RecruitCard(id, recruit, stage.Unsworn(recruit.Name), j.run.Masks)
}

func figuresOf(cards []duelview.Card) []stage.Figure {
	figures := make([]stage.Figure, len(cards))
	for i, card := range cards {
		figures[i] = card.Figure()
	}
	return figures
}

// troopWords tells a screen reader what drawTroop shows.
func troopWords(cards []duelview.Card) string {
	var parts []string
	for _, c := range cards {
		parts = append(parts, fmt.Sprintf("%s with %v, HP %d of %d, attack %d", c.Name, c.Power.Kind, c.HP, c.StartHP, c.Attack))
	}
	return strings.Join(parts, "; ")
}

// drawTroop paints a side's fighters in a window on a land, each with its power, and the player's with their health.
func drawTroop(f *ui.Frame, box geom.Rect, land stage.Land, side duel.Side, cards []duelview.Card) {
	land.Troop(f.Canvas, box, side, figuresOf(cards), f.Ambient())
	radius := geom.Clamp(box.H/11, 8, 15)
	for i, card := range cards {
		share := box.Column(i, len(cards), 0).Limit(box.H, box.H)
		duelview.DrawPowerBadge(f, card.Power.Kind, share.At(0, 0).Add(geom.Pt(radius+3, radius+3)), radius)
		if side == gauntlet.PlayerSide {
			card.DrawHealth(f, share)
		}
	}
}

// layoutTeamBar lays out a team, beside the button that has the coins and opens it.
func (j *journey) layoutTeamBar(f *ui.Frame, bar geom.Rect, cards []duelview.Card) {
	button := ui.Control{ID: "team", Label: "Team", Shortcut: "t", Press: j.openTeam}
	button.Box = bar.CutRight(ui.Pick(f, 170.0, 110, 96), ui.Gap)
	if j.run.CanBuy() {
		button.Label = "Upgrade"
		button.Look = ui.Primary
	}
	button.Label += "\n" + paint.Symbol("coins", "coins") + strconv.Itoa(j.run.Coins)
	f.Describe("troop", bar, "Your team: "+troopWords(cards))
	f.Plate(bar)
	drawTroop(f, bar.Inset(3, 3), j.region().Land, gauntlet.PlayerSide, cards)
	f.Add(button)
}

// cardBox returns the box of one of a team's cards: in a row, a square or a column, as suits the form.
func cardBox(f *ui.Frame, room geom.Rect, i, count int) geom.Rect {
	columns := min(count, ui.Pick(f, duel.TeamSize, 2, 1))
	return room.Cell(i, columns, (count+columns-1)/columns, ui.TightGap)
}

// cardSheet opens the panel of a sheet for so many cards, and a height of other things.
func (j *journey) cardSheet(f *ui.Frame, title string, count int, besides float64) geom.Rect {
	const wideCard, wideHeight, tallCard = 224, 290, 122
	width := ui.Pick(f, max(float64(count)*wideCard, 2.5*wideCard), 760, 400)
	return j.app.Sheet(f, title, width, besides+ui.Pick(f, wideHeight, wideHeight, float64(count)*tallCard))
}

// openTeam shows the members in full. On the trail, one can be chosen and upgraded.
func (j *journey) openTeam() {
	const priceHeight = 22
	chosen := 0
	shopping := j.run.Phase == gauntlet.Scouting
	j.app.Open(ui.Still(func(f *ui.Frame) {
		cards := memberCards(j.run)
		if !shopping {
			showCards(f, j.cardSheet(f, "Your team", len(cards), 0), cards)
			return
		}
		title := "Upgrade  " + duelview.CoinIcon() + strconv.Itoa(j.run.Coins)
		room := j.cardSheet(f, title, len(cards), priceHeight+ui.SheetButtonHeight+2*ui.TightGap)
		buttons := room.CutBottom(ui.SheetButtonHeight, ui.TightGap)
		price := room.CutBottom(priceHeight, ui.TightGap)
		for slot, card := range cards {
			card.Offer(f, ui.Control{
				Role: ui.RoleToggle, Box: cardBox(f, room, slot, len(cards)), Selected: slot == chosen, Default: slot == chosen,
				Press: func() { chosen = slot },
			})
		}
		member := j.run.Team[chosen]
		f.Text(price, fmt.Sprintf("%s's next upgrade costs %d coins.", member.Name, member.Price()), f.Bold(ui.CaptionText).Center())
		f.Buttons(buttons, j.buyButtons(chosen)...)
	}))
}

func showCards(f *ui.Frame, room geom.Rect, cards []duelview.Card) {
	for i, card := range cards {
		card.Show(f, cardBox(f, room, i, len(cards)), false)
	}
}

func (j *journey) buyButtons(slot int) []ui.Control {
	var buttons []ui.Control
	for _, stat := range duelview.Stats() {
		gain := duelview.GainWords(stat, j.run.Rules.UpgradePoints())
		buttons = append(buttons, ui.Control{
			// The price is part of the ID, so that a double tap buys once.
			ID:    fmt.Sprintf("buy-%v-%d", stat, j.run.Team[slot].Price()),
			Label: gain, Disabled: j.run.Clone().Buy(slot, stat) != nil,
			Press: func() {
				if j.decide(func() error { return j.run.Buy(slot, stat) }) {
					j.app.Sound.Play(sound.Upgrade, 1)
					j.app.Announce(fmt.Sprintf("%s has %s.", j.run.Team[slot].Name, paint.Plain(gain)))
				}
			},
		})
	}
	return buttons
}

// totemsButton opens the list of the team's totems, after any powers of the rival that it is fighting.
func (j *journey) totemsButton(rivals ...duel.Power) ui.Control {
	return ui.Control{ID: "totems", Icon: "totem", Name: "Totems", Hint: "What each totem does", Press: func() {
		var entries []entry
		for _, power := range rivals {
			entries = append(entries, powerEntry(power, "(the rival's)"))
		}
		for _, totem := range j.run.Totems {
			entries = append(entries, powerEntry(totem, ""))
		}
		if len(entries) == 0 {
			entries = []entry{{picture: iconPicture("totem"), title: "None yet", text: "A totem gives the whole team a power. Win them in fights."}}
		}
		j.openEntries("Totems", entries)
	}}
}

// iconPicture returns the picture of something that the player has yet to find.
func iconPicture(icon string) func(*ui.Frame, geom.Rect) {
	return func(f *ui.Frame, box geom.Rect) {
		duelview.DrawBadge(f, icon, box.Center(), 0.4*min(box.W, box.H), f.Theme.Raised, f.Theme.Edge)
	}
}

// layoutTotems hangs the team's totems in the sky, where they hang in a fight.
func layoutTotems(f *ui.Frame, sky geom.Rect, totems []duel.Power) {
	duelview.LayoutTeamPowers(f, sky, [2][]duel.Power{gauntlet.PlayerSide: totems}, duel.Triggered{})
}
