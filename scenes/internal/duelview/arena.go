package duelview

import (
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// An Arena is where the parts of a battle go.
type Arena struct {
	Stage geom.Rect
	// Dock holds what can be pressed.
	Dock geom.Rect
	// Panel is the room for a question, which takes the place of all but the stage.
	Panel geom.Rect

	teams       [2]geom.Rect
	teamColumns int
	caption     geom.Rect
}

// PlanArena divides the room below the header. The dock has a number of rows of buttons.
func PlanArena(f *ui.Frame, dockRows int) Arena {
	whole := shell.Room(f)
	room := whole
	dockHeight := ui.Stacked(dockRows, ui.ButtonHeight, ui.TightGap)
	arena := Arena{teamColumns: 1}
	switch f.Form {
	case ui.Wide:
		const stripHeight, mostTeamWidth, leastDockWidth, panelWidth, panelHeight = 156, 440, 300, 1000, 186
		strip := room.CutBottom(stripHeight, ui.TightGap)
		width := min(mostTeamWidth, (strip.W-leastDockWidth)/2)
		arena.teams = [2]geom.Rect{strip.CutLeft(width, 12), strip.CutRight(width, 12)}
		arena.teamColumns = 2
		arena.Dock = strip.CutBottom(dockHeight, ui.Gap)
		arena.caption = strip
		arena.Panel = whole.CutBottom(panelHeight, 0).Limit(panelWidth, panelHeight)
	case ui.Short:
		const mostTeamWidth, captionHeight, panelHeight = 176, 36, 166
		width := min(mostTeamWidth, room.W*0.235)
		arena.teams = [2]geom.Rect{room.CutLeft(width, ui.Gap), room.CutRight(width, ui.Gap)}
		arena.Dock = room.CutBottom(dockHeight, ui.TightGap)
		arena.caption = room.CutBottom(captionHeight, 0)
		arena.Panel = whole.CutBottom(panelHeight, 0)
	case ui.Tall:
		const aboveCards, leastCards, mostCards, captionHeight, abovePanel, mostPanel = 330, 213, 280, 38, 150, 366
		arena.Dock = room.CutBottom(dockHeight, ui.TightGap)
		cards := room.CutBottom(geom.Clamp(room.H-aboveCards, leastCards, mostCards), ui.TightGap)
		arena.teams = [2]geom.Rect{cards.Column(0, 2, ui.TightGap), cards.Column(1, 2, ui.TightGap)}
		arena.caption = room.CutBottom(captionHeight, 0)
		arena.Panel = whole.CutBottom(min(whole.H-abovePanel, mostPanel), 0)
	}
	arena.Stage = room
	return arena
}

// PaintStage paints the scenery and the fighters. It goes under everything, the header too.
func (a *Animator) PaintStage(f *ui.Frame, box geom.Rect) {
	scenery := a.Scenery()
	scenery.View = stage.Frame(f.Bounds, box)
	scenery.Clock = f.Ambient()
	a.ring.Draw(f.Canvas, scenery, func(id duel.FighterID) (stage.Figure, stage.Health) {
		card := a.Board.Card(id)
		full := float64(max(card.StartHP, 1))
		health := stage.Health{Now: float64(card.HP) / full, Trail: a.trails[id-1] / full, Absent: card.Absent}
		return figureOf(card, stage.TribeOf(id.Side()), a.Board.Rules), health
	}, f.Calm)
	if a.moving() {
		f.Animate()
	}
}

// LayoutBoard lays out both teams' cards and a caption.
func (a *Animator) LayoutBoard(f *ui.Frame, arena Arena, caption string) {
	gap := ui.Pick(f, 6.0, 3, 3)
	LayoutTeamPowers(f, arena.Stage, a.Board.TeamPowers, a.fired)
	for side, box := range arena.teams {
		for slot, id := range duel.Side(side).Fighters() {
			a.layoutCard(f, id, box.Cell(slot, arena.teamColumns, duel.TeamSize/arena.teamColumns, gap))
		}
	}
	if caption != "" {
		padding := ui.Pick(f, 10.0, 4, 4)
		f.Slab(arena.caption.Inset(0, 1), f.Theme.Shadow.Fade(0.82))
		f.Add(ui.Control{ID: "caption", Look: ui.Bare, Box: arena.caption, Name: caption})
		f.Label(arena.caption.Inset(padding, 2), caption, f.Regular(ui.NarrationText).Center())
	}
}

// A cardState is all that can change about a fighter's card during a match.
type cardState struct {
	fighter duel.Fighter
	update  duel.Updated
	status  duel.Status
	fellIn  int
	trail   float64
	lit     bool
	box     geom.Rect
}

func (a *Animator) layoutCard(f *ui.Frame, id duel.FighterID, box geom.Rect) {
	now := a.Board.Card(id)
	if now.Absent {
		return
	}
	state := cardState{now.Fighter, now.Update, now.Status, now.FellIn, a.trails[id-1], slices.Contains(a.duelists[:], id), box}
	a.cards[id-1].Layout(f, state, func() {
		card := FighterCard(&a.Board, id)
		card.trail = state.trail
		card.showsUpdate = true
		card.Show(f, box, state.lit)
	})
}

// LayoutRecap lays the round's duels over the empty ring: each pair of masks, and the HP that each fighter lost in the round.
func LayoutRecap(f *ui.Frame, stageBox geom.Rect, board *play.Board) {
	const leastHeight, mostHeight, leastWidth = 32, 64, 160
	duels := board.Account.Duels()
	columns := min(len(duels), ui.Pick(f, 4, 2, 2))
	rows := (len(duels) + columns - 1) / columns
	height := geom.Clamp(stageBox.H*0.14, leastHeight, mostHeight)
	stageBox.CutBottom(stageBox.H*0.05, 0)
	room := stageBox.CutBottom(ui.Stacked(rows, height, ui.TightGap), 0)
	room = room.Limit(float64(columns)*max(leastWidth, 3.4*height), room.H)
	style := ui.Bold(geom.Clamp(height*0.36, 15, 22)).Center()
	padding := ui.Pick(f, 8.0, 1, 1)
	for i, account := range duels {
		layoutDuelRecap(f, room.Cell(i, columns, rows, ui.TightGap).Inset(padding, 0), board, account.Summary().DuelEnded, style)
	}
}

func layoutDuelRecap(f *ui.Frame, box geom.Rect, board *play.Board, ended duel.DuelEnded, style ui.Style) {
	fates := fatesOf(ended.Fighters, board.Account)
	words := explain.Results(ended.Fighters, fates, namesOn(board))
	f.Add(ui.Control{ID: "recap-" + strconv.Itoa(ended.Number), Look: ui.Bare, Box: box, Name: words, Hint: words})
	f.Plate(box)
	for side := range duel.Side(2) {
		half := box.Inset(3, 2).Column(int(side), 2, ui.TightGap)
		card := FighterCard(board, ended.Fighters[side].ID)
		if side == duel.Team1 {
			card.DrawMask(f, half.CutLeft(half.H*0.85, 0))
		} else {
			card.DrawMask(f, half.CutRight(half.H*0.85, 0))
		}
		half = half.Inset(2, 0) // to keep three digits off the mask
		f.Label(half, LossWords(fates[side].Loss), style.In(card.Tribe.Ink))
	}
}

// SpeedButton returns the button that goes round the speeds of the animator.
func SpeedButton(sh *shell.Shell) ui.Control {
	speeds := []int{1, 2, 4, settings.MaxSpeed}
	speed := sh.Settings().Speed
	next := speeds[(slices.Index(speeds, speed)+1)%len(speeds)]
	return ui.Control{
		ID: "speed", Label: "Speed " + strconv.Itoa(speed) + "×", Shortcut: "f", Hint: "How fast duels are shown. It changes no result.",
		Press: func() { sh.ChangeSettings(func(s *settings.Settings) { s.Speed = next }) },
	}
}
