package lineup

import (
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// dangerColor is behind the skull over a fighter who would fall.
const dangerColor ui.Color = 0xC22F3AFF

// Layout lays out a picture over a dock. It calls header in between the scenery and all that can be read or pressed.
func (s *Stage) Layout(f *ui.Frame, p *Picture, dock Dock, header func()) {
	s.paint(f, dock.lanes(f), p)
	header()
	s.layoutLanes(f, p)
	dock.layout(f)
	if p.Carried != nil {
		s.drawCarried(f, p)
	}
}

func (s *Stage) layoutLanes(f *ui.Frame, p *Picture) {
	duelview.LayoutTeamPowers(f, sky(f), s.Board.TeamPowers)
	f.Passing = s.camera.gliding()
	for place := range p.Lanes {
		switch {
		case s.cells[place].unit <= 0:
		case p.Deciding:
			s.layoutLane(f, p, place)
		default:
			s.memos[place].Layout(f, s.stateOf(&p.Lanes[place], place), func() { s.layoutLane(f, p, place) })
		}
	}
	f.Passing = false
}

// A laneState is all that the plates of a lane show during a battle.
type laneState struct {
	cell    cell
	gliding bool
	sides   [2]struct {
		fighter duel.Fighter
		status  duel.Status
		trail   float64
		plate   geom.Rect
	}
}

func (s *Stage) stateOf(lane *Lane, place int) laneState {
	state := laneState{cell: s.cells[place], gliding: s.camera.gliding()}
	for i, id := range lane.fighters {
		if id != 0 {
			side, card := &state.sides[i], s.Board.Card(id)
			side.fighter, side.status, side.trail, side.plate = card.Fighter, card.Status, s.trails[id-1], s.camera.now.spots[id-1].plate
		}
	}
	return state
}

func (s *Stage) layoutLane(f *ui.Frame, p *Picture, place int) {
	lane := &p.Lanes[place]
	s.addControls(f, p, place)
	for _, id := range lane.fighters {
		if id != 0 {
			s.layoutPlate(f, p, place, id)
		}
	}
	arrived := !s.camera.gliding() || p.Carried != nil
	if p.Deciding && arrived && (p.Focus == 0 || lane.forecast != nil) {
		s.drawSigns(f, lane, place)
	}
}

// addControls puts a lane into words. While a leader decides, the half that is not for their own fighter opens the duel.
func (s *Stage) addControls(f *ui.Frame, p *Picture, place int) {
	lane, cell := &p.Lanes[place], &s.cells[place]
	for _, id := range lane.fighters {
		if id == 0 {
			continue
		}
		card := duelview.FighterCard(&s.Board, id)
		control := card.Picture(cell.half(id.Side()))
		if p.Offer != nil && id.Side() == p.Side {
			control = card.Named(p.Offer(id))
			control.Look, control.Box = ui.Bare, cell.half(p.Side)
		}
		if p.Deciding {
			control.Hint = card.Summary()
		}
		f.Add(control)
	}
	if !p.Deciding || p.Focus != 0 && lane.forecast == nil {
		return
	}
	words := lane.words
	switch {
	case lane.forecast == nil:
		words = "No duel is in view here."
	case lane.guessed:
		words = "If the guess is right: " + words
	}
	shown := *lane
	f.Add(ui.Control{
		ID: "lane-" + strconv.Itoa(place+1), Look: ui.Bare, Box: cell.half(p.Side.Rival()), Name: words,
		Press: func() { openDuel(s.sh, &s.Board, &shown) },
	})
}

// drawSigns writes on the sand what a lane's forecast comes to, and hangs a skull over whoever would fall.
func (s *Stage) drawSigns(f *ui.Frame, lane *Lane, place int) {
	const leastForReason, leastForBoth = 175, 156
	pit := s.camera.now.pits[place]
	sand := geom.Around(pit.Center(), s.cells[place].clear, 0.7*pit.H+ui.Gap).Inset(1, 0)
	if lane.resting {
		id := max(lane.fighters[duel.Team1], lane.fighters[duel.Team2])
		drawSign(f, &sand, -outward(id.Side()), "Rests: no rival", f.Theme.Muted)
	}
	if lane.forecast == nil {
		return
	}
	for side, id := range lane.fighters {
		if lane.foresees(duel.Side(side)) && lane.fates[side].Falls {
			at := s.camera.place(id)
			radius := geom.Clamp(14*at.Unit(), 11, 19)
			duelview.DrawBadge(f, "falls", at.Apply(geom.Pt(-30, -90)), radius, dangerColor, stage.Bone)
		}
	}
	if tried := lane.tried(); tried != 0 {
		drawSign(f, &sand, 0, trialWords(s.Board.Card(tried).Name, lane.fates[tried.Side()]), stage.TribeOf(tried.Side()).Ink)
	} else if lane.warning == "" || sand.W >= leastForBoth {
		first := lane.forecast.Outcome.First
		words := "Hits first"
		switch lead := lane.forecast.Before[first].Speed - lane.forecast.Before[first.Rival()].Speed; {
		case sand.W < leastForReason:
		case lead > 0:
			words = "Faster: hits first"
		case lead == 0 && !s.Board.Rules.HasPowers() && !s.Board.Rules.HasCallOuts():
			words = "Same speed: Ember first"
		}
		drawSign(f, &sand, outward(first), words, stage.TribeOf(first).Ink)
	}
	if lane.warning != "" {
		drawSign(f, warningRoom(f, &s.cells[place], lane.warned, sand), 0, lane.warning, stage.CoinColor)
	}
}

// warningRoom returns where a warning hides nobody: above the fighters' heads, or above one's plate. Failing those, it is the sand.
func warningRoom(f *ui.Frame, c *cell, side duel.Side, sand geom.Rect) *geom.Rect {
	const leastAbovePlate = 64
	switch plate := c.plates[side]; {
	case f.Form == ui.Wide:
		sand.Y -= (figureHeight - sandBelow) * c.unit
	case c.clear < c.box.W && plate.Y-c.box.Y >= leastAbovePlate:
		return &geom.Rect{X: plate.X, Y: c.box.Y, W: plate.W, H: plate.Y - c.box.Y - 2}
	}
	return &sand
}

func trialWords(name roster.Name, fate duel.Fate) string {
	switch {
	case fate.Falls:
		return fmt.Sprintf("%v would fall here", name)
	case fate.Loss <= 0:
		return fmt.Sprintf("%v is safe here", name)
	}
	return fmt.Sprintf("%v would lose %d", name, fate.Loss)
}

// drawSign paints a few words on a dark board, which it cuts from the foot of the sand. A direction along x sets it to that side of the middle.
func drawSign(f *ui.Frame, sand *geom.Rect, direction float64, words string, ink ui.Color) {
	style := f.Bold(ui.TipText).Center().In(ink)
	text := f.Typeset(words, paint.Font{Face: style.Face, Size: style.Size}, sand.W-2*ui.TightGap)
	row := sand.CutBottom(text.Height()+ui.TightGap, 2)
	box := row.Limit(text.Width+2*ui.Gap, row.H)
	box.X = geom.Clamp(box.X+direction*(box.W/2+ui.TightGap), row.X, row.Right()-box.W)
	f.Slab(box, f.Theme.Shadow.Fade(0.92))
	f.Label(box.Inset(ui.TightGap-0.5, 0), words, style)
}
