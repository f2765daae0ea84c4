package gauntlet

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// offersBlock returns the offers: under each other on an upright screen with room, and else side by side.
func (j *journey) offersBlock(f *ui.Frame, d detail) ui.Block {
	cards := make([]ui.Block, len(j.run.Offers))
	for i := range cards {
		cards[i] = j.offerCard(f, i, d)
	}
	switch {
	case f.Form != ui.Tall || d == bare:
		return ui.Columns(ui.Pick[float64](f, ui.Gap, ui.TightGap, ui.TightGap), cards...)
	case j.run.Hiring() && d == full:
		return ui.Grid(2, ui.Gap, cards...)
	}
	return ui.Stack(ui.TightGap, cards...)
}

// raises reports whether an offer would raise a member.
func (j *journey) raises(offer gauntlet.Offer) bool {
	return !offer.Sold && j.run.Wears(offer.Recruit.Name)
}

func (j *journey) offerEntry(offer gauntlet.Offer) entry {
	switch {
	case offer.IsTotem():
		return powerEntry(offer.Totem)
	case j.run.Wears(offer.Recruit.Name):
		return j.ownEntry(j.run.Joining(offer.Recruit))
	}
	return memberEntry(j.run, offer.Recruit, stage.Unsworn(offer.Recruit.Name))
}

func (j *journey) offerCard(f *ui.Frame, index int, d detail) ui.Block {
	offer := j.run.Offers[index]
	e, tag := j.offerEntry(offer), j.priceTag(f, offer)
	control := ui.Control{ID: numbered("offer", index), Name: e.words() + " " + tag, Default: index == 0 && j.run.Hiring()}
	switch {
	case j.run.Hiring():
		control.Role, control.Selected = ui.RoleToggle, offer.Sold
		control.Press = func() { j.toggleStarter(index) }
	case offer.Sold:
		control.Disabled = true
		e.picture = iconPicture("check")
	case d > bare && !j.run.NeedsRoom(offer) && j.run.Allows(gauntlet.Buy(index, 0)): // the card says all that there is to know
		tag = ui.Pick(f, "Buy\n", "Buy ", "Buy\n") + tag
		control.Name = "Buy " + control.Name
		control.Deliberate = true
		control.Press = func() { j.buy(index, 0) }
	default:
		if d > bare && j.run.NeedsRoom(offer) {
			tag = ui.Pick(f, "Swap\n", "Swap ", "Swap\n") + tag
		}
		control.Press = func() { j.openOffer(index) }
	}
	if j.raises(offer) && d > bare {
		e.text = paint.Tint(f.Theme.Good, "Level up!") + " " + offer.Recruit.Power.Text()
	}
	switch {
	case d == bare:
		control.Hint = e.words()
		return card(f, control, ui.Stack(0, ui.Filler(ui.Touch-2*ui.Gap, e.picture.in(f)), f.LabelBlock(tag, f.Bold(ui.ItemText).Center())))
	case f.Form == ui.Tall && (!j.run.Hiring() || d < full):
		if offer.IsTotem() {
			e.title, e.text = "", e.title+": "+e.text
		}
		return card(f, control, tagged(f, tag, e.row(f)))
	}
	return card(f, control, j.uprightOffer(f, e, tag, d))
}

// uprightOffer returns an offer with its picture and its tag on top.
func (j *journey) uprightOffer(f *ui.Frame, e entry, tag string, d detail) ui.Block {
	height := ui.Pick(f, 64.0, 32, 64)
	if d == full {
		height *= 1.6
	}
	if j.run.Hiring() { // there is no team to show yet
		height *= ui.Pick(f, 1.7, 1.2, 1.3)
	}
	return ui.Stack(ui.TightGap,
		tagged(f, tag, ui.Flexible(0.8*height, height, e.picture.in(f))),
		ui.Stack(0,
			f.LabelBlock(e.title, f.Bold(ui.LeadText)),
			f.LabelBlock(e.facts, f.Bold(ui.CaptionText)),
			f.LabelBlock(e.text, f.Regular(ui.CaptionText)),
		),
	)
}

// tagged returns a block with a few words, such as a price, on its right.
func tagged(f *ui.Frame, tag string, block ui.Block) ui.Block {
	style := f.Bold(ui.LeadText).Right()
	return ui.Trailing(f.TextWidth(tag, style)+1, func(box geom.Rect) { f.Label(box, tag, style) }, block)
}

// priceTag returns what an offer costs or, at the first market, whether it has been chosen.
func (j *journey) priceTag(f *ui.Frame, offer gauntlet.Offer) string {
	switch {
	case j.run.Hiring() && offer.Sold:
		return paint.Tint(f.Theme.Accent, paint.Symbol("check", "Chosen"))
	case j.run.Hiring():
		return paint.Symbol("plus", "")
	case offer.Sold:
		return "Sold"
	case offer.Price > j.run.Coins:
		return paint.Tint(f.Theme.Bad, fmt.Sprint(paint.Symbol("coins", "coins"), offer.Price))
	}
	return coinWords(offer.Price)
}

// toggleStarter takes a recruit into the starting team, or puts it back. A fourth takes the place of the first.
func (j *journey) toggleStarter(index int) {
	if slot := j.run.SlotOf(j.run.Offers[index].Recruit.Name); slot >= 0 {
		j.trade(gauntlet.SellMember(slot), sound.Sink)
	} else if len(j.run.Team) < gauntlet.StartingTeam || j.play(gauntlet.SellMember(0)) {
		j.trade(gauntlet.Buy(index, 0), sound.Rise)
	}
}

// openOffer shows what buying an offer would do. If it needs room, the sheet asks what to sell for that.
func (j *journey) openOffer(index int) {
	offer := j.run.Offers[index]
	j.app.Open(ui.Still(func(f *ui.Frame) {
		title, width, note := "Recruit", float64(shell.MediumSheet), "Buying the same mask again raises its level."
		shown := j.offerEntry(offer).shown(f, "offer")
		switch {
		case offer.IsTotem():
			title, note = "Totem", "A totem works for the whole team, in every fight."
		case j.raises(offer):
			title, note = "Level up", "It keeps its training."
			now := j.ownEntry(j.run.Team[j.run.SlotOf(offer.Recruit.Name)]).shown(f, "now")
			shown = ui.Stack(ui.TightGap, now, f.TextBlock("becomes", f.Muted(ui.CaptionText).Center()), shown)
		}
		buy := j.buyButton(index, 0)
		buy.ID, buy.Look, buy.Label, buy.Default = "buy", ui.Primary, fmt.Sprint("Buy for ", paint.Symbol("coins", "coins"), offer.Price), true
		choice := f.ButtonRow(buy)
		if j.run.NeedsRoom(offer) {
			width, note = shell.WideSheet, fmt.Sprintf("It costs %s, and every place is taken. Choose what to sell for it.", coinWords(offer.Price))
			choice = j.replacements(f, index)
		}
		purse := fmt.Sprintf("You have %s.", coinWords(j.run.Coins))
		j.app.SheetOf(f, title, width, shown, f.TextBlock(note+" "+purse, f.Muted(ui.CaptionText)), choice)
	}))
}

func (j *journey) buyButton(index, slot int) ui.Control {
	return ui.Control{Disabled: !j.run.Allows(gauntlet.Buy(index, slot)), Deliberate: true, Press: func() {
		j.app.Close()
		j.buy(index, slot)
	}}
}

func (j *journey) buy(index, slot int) {
	effect := sound.Rise
	if j.run.Offers[index].IsTotem() {
		effect = sound.Chime
	}
	j.trade(gauntlet.Buy(index, slot), effect)
}

// replacements returns a card for each member or totem that can make room for an offer, with what is left to pay.
func (j *journey) replacements(f *ui.Frame, index int) ui.Block {
	var held []entry
	if j.run.Offers[index].IsTotem() {
		for _, totem := range j.run.Totems {
			held = append(held, powerEntry(totem))
		}
	} else {
		for _, member := range j.run.Team {
			held = append(held, j.ownEntry(member))
		}
	}
	const shareOfScreen = 0.6
	room := geom.Rect{W: min(shell.WideSheet, f.Bounds.W-f.PanelMargin().X), H: shareOfScreen * (f.Bounds.H - ui.Touch)}
	return fitting(room, func(d detail) ui.Block {
		var cards []ui.Block
		for slot, e := range held {
			cost := "Pay " + coinWords(max(j.run.Cost(gauntlet.Buy(index, slot)), 0))
			control := j.buyButton(index, slot)
			control.ID, control.Name = numbered("replace", slot), "Sell "+e.words()+" "+cost
			if d < full {
				control.Hint, e.text, e.facts = e.words(), "", ""
			}
			cards = append(cards, card(f, control, tagged(f, cost, e.row(f))))
		}
		return ui.Grid(ui.Pick(f, 2, 2, 1), ui.TightGap, cards...)
	})
}
