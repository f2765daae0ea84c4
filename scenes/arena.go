package scenes

import (
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// An arenaPlan is where the parts of a battle go.
type arenaPlan struct {
	stage   geom.Rect
	teams   [2]geom.Rect
	columns int
	// caption and dock hold what is said and what can be pressed.
	caption, dock geom.Rect
	// panel is the room for a question, which takes the place of all but the stage.
	panel geom.Rect
}

// planArena divides the room below a header. The dock has a number of rows of buttons.
func planArena(f *ui.Frame, room geom.Rect, dockRows int) arenaPlan {
	p, whole := arenaPlan{columns: 1}, room
	dock := float64(dockRows)*(46+4) - 4
	switch f.Form {
	case ui.Wide:
		band := room.CutBottom(156, 4)
		width := min(440, (band.W-300)/2)
		p.teams, p.columns = [2]geom.Rect{band.CutLeft(width, 12), band.CutRight(width, 12)}, 2
		p.dock, p.caption, p.panel = band.CutBottom(dock, 6), band, whole.CutBottom(186, 0).Limit(1000, 186)
	case ui.Short:
		width := min(176, room.W*0.235)
		p.teams = [2]geom.Rect{room.CutLeft(width, 6), room.CutRight(width, 6)}
		p.dock, p.caption, p.panel = room.CutBottom(dock, 4), room.CutBottom(36, 0), whole.CutBottom(166, 0)
	case ui.Tall:
		p.dock = room.CutBottom(dock, 4)
		cards := room.CutBottom(geom.Clamp(room.H-330, 4*51+9, 4*70), 4)
		p.teams = [2]geom.Rect{cards.Column(0, 2, 4), cards.Column(1, 2, 4)}
		p.caption, p.panel = room.CutBottom(38, 0), whole.CutBottom(min(whole.H-150, 366), 0)
	}
	p.stage = room
	return p
}

// paintStage paints the scenery and the fighters. It goes under everything, the header too.
func (d *director) paintStage(f *ui.Frame, box geom.Rect) {
	scenery := stage.Scenery{View: stage.Frame(f.Bounds, box), Night: d.night, Clock: f.Ambient()}
	d.ring.Draw(f.Canvas, scenery, func(id duel.FighterID) (stage.Figure, bool) {
		c := d.board.Card(id)
		return figureOf(c, stage.TribeOf(id.Side())), c.Defeated()
	}, f.Calm)
	if d.moving() {
		f.Animate()
	}
}

// layoutBoard lays out both teams' cards and the caption.
func (d *director) layoutBoard(f *ui.Frame, p arenaPlan, caption string) {
	for side, box := range p.teams {
		for slot, id := range duel.Side(side).Fighters() {
			d.layoutCard(f, id, box.Cell(slot, p.columns, duel.TeamSize/p.columns, ui.Pick(f, 6.0, 3, 3)))
		}
	}
	if caption != "" {
		f.Slab(p.caption.Inset(0, 1), f.Theme.Shadow.Fade(0.82))
		f.Add(ui.Control{ID: "caption", Look: ui.Bare, Box: p.caption, Name: caption})
		f.Label(p.caption.Inset(ui.Pick(f, 10.0, 4, 4), 2), caption, ui.Regular(ui.Pick(f, 18.0, 14, 15)).Center())
	}
}

// A cardState is all that can change about a fighter's card during a match.
type cardState struct {
	fighter duel.Fighter
	update  duel.Updated
	fellIn  int
	trail   float64
	lit     bool
	box     geom.Rect
}

func (d *director) layoutCard(f *ui.Frame, id duel.FighterID, box geom.Rect) {
	now := d.board.Card(id)
	state := cardState{now.Fighter, now.Update, now.FellIn, d.trails[id-1], slices.Contains(d.duelists[:], id), box}
	d.cards[id-1].Layout(f, state, func() {
		c := fighterCard(&d.board, id)
		c.trail, c.updates = state.trail, true
		c.show(f, box, state.lit)
	})
}

// layoutRecap lays the round's duels over the empty ring: each pair of masks, and the damage that each dealt.
func (d *director) layoutRecap(f *ui.Frame, stageBox geom.Rect) {
	duels := d.board.Duels
	columns := min(len(duels), ui.Pick(f, 4, 2, 2))
	rows := (len(duels) + columns - 1) / columns
	height := geom.Clamp(stageBox.H*0.14, 32, 64)
	stageBox.CutBottom(stageBox.H*0.05, 0)
	room := stageBox.CutBottom(float64(rows)*(height+4)-4, 0)
	room = room.Limit(float64(columns)*max(160, 3.4*height), room.H)
	for i, e := range duels {
		box, words := room.Cell(i, columns, rows, 4).Inset(ui.Pick(f, 8.0, 1, 1), 0), narrateDuel(&d.board, e)
		f.Add(ui.Control{ID: "recap-" + strconv.Itoa(e.Number), Look: ui.Bare, Box: box, Name: words, Hint: words})
		f.Plate(box)
		winner, decided := e.Outcome.Winner()
		for side := range duel.Side(2) {
			half, c := box.Inset(3, 2).Column(int(side), 2, 4), fighterCard(&d.board, e.Fighters[side].ID)
			damage, style := brief(e.Outcome.Damage[side]), ui.Bold(geom.Clamp(height*0.36, 15, 22)).Center().In(f.Theme.Muted)
			if decided && side == winner {
				damage, style = paint.Inline("winner")+damage, style.In(c.tribe.Ink)
			}
			if side == duel.Team1 {
				c.mask(f, half.CutLeft(half.H*0.85, 0))
			} else {
				c.mask(f, half.CutRight(half.H*0.85, 0))
			}
			f.Label(half, damage, style)
		}
	}
}
