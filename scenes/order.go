package scenes

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// An orderScreen is where a leader lines fighters up in secret.
type orderScreen struct {
	*table
	matrix
	order []duel.FighterID
	// held has been picked up by a tap or a key, and dragged follows the pointer from dragFrom.
	held, dragged duel.FighterID
	dragFrom      int
	dragBy        float64
}

func (t *table) showOrder() {
	view := t.session.View()
	t.show(&orderScreen{
		table: t, order: t.session.LastOrder(view.Side),
		matrix: matrix{view: view, board: &t.director.board, live: func(_, _ duel.FighterID) bool { return true }},
	})
}

func (o *orderScreen) Update(float64) {}

func (o *orderScreen) Layout(f *ui.Frame) {
	backdrop(f, o.director.night)
	title := fmt.Sprintf(ui.Pick(f, "Round %d: %s, order your fighters", "Round %d: %s orders", "Round %[1]d"), o.view.Round(), tribeName(o.view.Side))
	hint := o.hintButton(func(choice duel.Choice) { o.order = slices.Clone(choice.Fighters()) })
	grid, notes, controls := splitForMatrix(f, o.header(f, title, hint), ui.Pick(f, 3, 3, 2), geom.Clamp(len(o.board.Past)+1, 2, 5))
	o.layoutTop(f, grid, func(duel.FighterID) bool { return false })
	for _, lifted := range [2]bool{false, true} { // the dragged row passes over the others
		for i, id := range o.order {
			if lifted == (id == o.dragged) {
				o.layoutFighter(f, i, id)
			}
		}
	}
	o.layoutPast(f, notes)

	shuffle := ui.Control{ID: "shuffle", Label: "Shuffle", Icon: "dice", Shortcut: "s", Press: o.shuffle, Hint: "A random order cannot be guessed."}
	keep := ui.Control{
		ID: "keep-going", Label: "Keep going", Icon: "repeat", Deliberate: true, Shortcut: "k", Press: func() { o.lock(play.KeepGoing) },
		Hint: "Play this order round after round, until someone falls or you stop it.",
	}
	lock := ui.Control{ID: "lock", Look: ui.Primary, Label: "Lock in", Deliberate: true, Default: true, Shortcut: "l", Press: func() { o.lock(play.ByHand) }}
	finish := o.finishButton(o.view.Side)
	rows := [][]ui.Control{{keep, finish}, {shuffle}, {lock}}
	switch f.Form {
	case ui.Tall:
		rows = [][]ui.Control{{keep, finish}, {shuffle, lock}}
	case ui.Short: // too narrow for two labels side by side
		shuffle.Name, shuffle.Label = shuffle.Label, ""
		rows = [][]ui.Control{{finish}, {shuffle, keep}, {lock}}
	}
	for i, row := range rows {
		f.Buttons(controls.Row(i, len(rows), 4), row...)
	}
}

func (o *orderScreen) layoutFighter(f *ui.Frame, i int, id duel.FighterID) {
	box, tag, place := o.row(i), strconv.Itoa(i+1), "Position "+strconv.Itoa(i+1)
	if i >= len(o.rivals) {
		tag, place = paint.Inline("rests"), place+", resting"
	}
	if id == o.dragged {
		box.Y = geom.Clamp(o.row(o.dragFrom).Y+o.dragBy, o.row(0).Y, o.row(len(o.order)-1).Y)
	}
	o.layoutRow(f, id, ui.Control{
		Role: ui.RoleToggle, Box: box, Name: place + ".", Selected: id == o.held || id == o.dragged,
		Press: func() { o.pick(id) }, Key: func(key ui.Key) bool { return o.key(id, key) }, Drag: func(d ui.Drag) { o.drag(id, d) },
	}, tag, "Its place in your order. It meets the rival in the same place, or rests if there is none.")
}

// pick lifts a fighter, or swaps it with the one that is lifted.
func (o *orderScreen) pick(id duel.FighterID) {
	if o.held == 0 {
		o.held = id
		return
	}
	a, b := slices.Index(o.order, o.held), slices.Index(o.order, id)
	o.order[a], o.order[b], o.held = id, o.held, 0
	o.announce()
}

func (o *orderScreen) key(id duel.FighterID, key ui.Key) bool {
	at := slices.Index(o.order, id)
	switch position, err := strconv.Atoi(string(key)); {
	case err == nil && position >= 1 && position <= len(o.order):
		o.move(id, position-1)
	case id == o.held && key.Direction().Y != 0:
		o.move(id, at+int(key.Direction().Y))
	default:
		return false
	}
	o.announce()
	return true
}

func (o *orderScreen) drag(id duel.FighterID, d ui.Drag) {
	if o.dragged == 0 {
		o.dragged, o.dragFrom, o.held = id, slices.Index(o.order, id), 0
	}
	o.dragBy = d.Offset.Y // which is zero for a canceled drag, and so puts the fighter back
	o.move(id, o.dragFrom+int(math.Round(o.dragBy/(o.row(1).Y-o.row(0).Y))))
	if d.Dropped || d.Canceled {
		o.dragged = 0
		o.announce()
	}
}

func (o *orderScreen) move(id duel.FighterID, to int) {
	at := slices.Index(o.order, id)
	o.order = slices.Insert(slices.Delete(o.order, at, at+1), geom.Clamp(to, 0, len(o.order)-1), id)
}

func (o *orderScreen) shuffle() {
	o.Rand.Shuffle(len(o.order), func(i, j int) { o.order[i], o.order[j] = o.order[j], o.order[i] })
	o.held = 0
	o.announce()
}

func (o *orderScreen) announce() { o.Announce("Your order: " + orderWords(o.board, o.order)) }

func orderWords(board *play.Board, order []duel.FighterID) string {
	names := make([]string, len(order))
	for i, id := range order {
		names[i] = string(board.Card(id).Name)
	}
	return strings.Join(names, ", ")
}

func (o *orderScreen) lock(pace play.Pace) {
	o.session.SetPace(o.view.Side, pace)
	o.decided(o.session.Choose(duel.Order(o.order...)))
}

// layoutPast lists the rival's latest orders or, before there are any, says what to do.
func (o *orderScreen) layoutPast(f *ui.Frame, box geom.Rect) {
	if f.Form == ui.Wide {
		box.H = min(box.H, max(250, 52+40*float64(len(o.board.Past))))
	}
	f.Plate(box)
	room, rival := box.Inset(ui.Pick(f, 14.0, 6, 8), ui.Pick(f, 12.0, 5, 4)), o.view.Side.Rival()
	style := ui.Regular(ui.Pick(f, 17.0, 14, 14)).In(f.Theme.Muted)
	if len(o.board.Past) == 0 {
		advice := "Drag a row, or tap two to swap them. Your first meets their secret first, and so on."
		if f.Form == ui.Wide {
			advice = "You face " + leaderName(o.session.Game, rival) + ". Drag a row to move it, or click two to swap them.\n\nFirst meets first, second meets second, and so on. " +
				"The rival's order is secret, but its past ones will be listed here."
			style = style.Top()
		}
		f.Add(ui.Control{ID: "past", Look: ui.Bare, Box: box, Name: advice})
		f.Label(room, advice, style)
		return
	}
	line := ui.Pick(f, 40.0, 18, 18)
	f.Add(ui.Control{ID: "past", Look: ui.Bare, Box: box, Name: "The rival's past orders", Hint: "The rival's past orders, the latest first. Look for a habit."})
	if room.H >= 3*line {
		f.Label(room.CutTop(ui.Pick(f, 26.0, line, line), 0), leaderName(o.session.Game, rival)+"'s orders", ui.Bold(style.Size).Top())
	}
	for _, round := range o.board.Past[:min(len(o.board.Past), int(room.H/line))] {
		row, order := room.CutTop(line, 0), round.Orders[rival]
		f.Describe("past-"+strconv.Itoa(round.Round), row, fmt.Sprintf("Round %d: %s", round.Round, orderWords(o.board, order)))
		f.Label(row.CutLeft(ui.Pick(f, 36.0, 24, 78), 2), ui.Pick(f, "", "", "Round ")+brief(round.Round), style)
		for i, id := range order {
			cell, c := row.Column(i, duel.TeamSize, 0), fighterCard(o.board, id)
			if f.Form == ui.Wide {
				c.mask(f, cell.CutTop(24, 0))
			}
			f.Label(cell, string(c.Name), ui.Regular(14).Center().In(c.tribe.Ink))
		}
	}
}
