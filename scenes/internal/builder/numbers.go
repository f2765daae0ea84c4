package builder

import (
	"fmt"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// Numbers returns the chosen fighter's budget, and a slider for each of its numbers.
func (b *Builder) Numbers(f *ui.Frame) ui.Block {
	const leastBudget = 26
	fighter := b.fighter()
	rows := []ui.Block{ui.Flexible(leastBudget, ui.ButtonHeight, func(box geom.Rect) { b.layoutBudget(f, box) })}
	add := func(c ui.Control) { rows = append(rows, f.Number(c)) }
	add(ui.Control{
		ID: "hp", Label: duelview.HPIcon() + " HP" + priceTag(f, 1), Name: "HP", Hint: duelview.HPHint,
		Range: b.rangeOf(&fighter.HP, 1, 1, stage.HPColor),
	})
	numbers := [...]*int{&fighter.Attack, &fighter.Defense, &fighter.Speed}
	for i, stat := range duelview.Stats() {
		name := ui.Capitalized(duelview.StatName(stat))
		add(ui.Control{
			ID: stat.String(), Label: duelview.StatIcon(stat) + " " + name + priceTag(f, duel.StatCost), Name: name,
			Hint: duelview.StatHint(stat, b.session.Record.Rules), Range: b.rangeOf(numbers[i], 0, duel.StatCost, stage.StatColor(stat)),
		})
	}
	return ui.Stack(0, rows...)
}

// priceTag follows the name of a number with the points that each one costs.
func priceTag(f *ui.Frame, points int) string {
	return paint.Tint(f.Theme.Muted, fmt.Sprintf("  costs %d", points))
}

// rangeOf returns the range of one of the fighter's numbers, marked where the budget would run out.
func (b *Builder) rangeOf(number *int, least, price int, color ui.Color) *ui.Range {
	most := (duel.Budget - 1 + least) / price // a stat must leave a point for HP
	spare := duel.Budget - b.fighter().Cost()
	return &ui.Range{
		Min: least, Max: most, Value: *number, Mark: *number + spare/price, Color: color,
		Set: func(value int) { b.edit(number, func() { *number = value }) },
	}
}

func (b *Builder) layoutBudget(f *ui.Frame, box geom.Rect) {
	const mostLineHeight, mostBarHeight = 24, 12
	fighter := b.fighter()
	var verdict string
	switch spare := duel.Budget - fighter.Cost(); {
	case spare < 0:
		verdict = paint.Tint(f.Theme.Bad, strconv.Itoa(-spare)+" too many")
	case spare > 0:
		verdict = paint.Tint(f.Theme.Good, strconv.Itoa(spare)+" left")
	}
	words := fmt.Sprintf("%s: %d of %d spent", fighter.Name, fighter.Cost(), duel.Budget)
	f.Add(ui.Control{
		ID: "budget", Look: ui.Bare, Box: box, Name: words + " " + verdict,
		Hint: duelview.PriceRule(),
	})
	line := box.CutTop(min(box.H-10, mostLineHeight), 0)
	f.Label(line.CutRight(line.W*0.35, 0), verdict, f.Bold(ui.BodyText).Right())
	f.Label(line, words, f.Bold(ui.BodyText))
	drawSpending(f, box.CutTop(min(box.H-2, mostBarHeight), 0), fighter.Stats)
}

// drawSpending shows the points spent as a bar with a part for each number.
func drawSpending(f *ui.Frame, bar geom.Rect, stats duel.Stats) {
	cost := stats.Cost()
	whole := float64(max(cost, duel.Budget))
	f.Slab(bar, f.Theme.Shadow)
	values := duelview.StatValues(stats)
	for i, value := range slices.Backward(values[:]) { // each part is painted over the end of a longer one
		f.Gauge(bar, float64(cost)/whole, stage.StatColor(duelview.Stats()[i]))
		cost -= value * duel.StatCost
	}
	f.Gauge(bar, float64(cost)/whole, stage.HPColor)
	if whole > duel.Budget { // what is past the budget's end is in shadow
		bar.CutLeft(bar.W*duel.Budget/whole, 0)
		f.Fill(bar, f.Theme.Shadow.Fade(0.65))
		f.Fill(geom.Around(bar.At(0, 0.5), 3, bar.H+4), f.Theme.Text)
	}
}
