package scenes

import (
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/explain"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// pickPause is the seconds that the computer takes over a pick, so that one can follow the draft.
const pickPause = 0.6

// A draftScreen is where the leaders take turns to pick their fighters.
type draftScreen struct {
	*table
	waited float64
}

func (t *table) showDraft() { t.show(&draftScreen{table: t}) }

func (d *draftScreen) open() bool { return d.session.Stage() == play.Drafting }

func (d *draftScreen) Update(dt float64) {
	if !d.open() || !d.session.Automatic() {
		return
	}
	if d.waited += dt * float64(d.Settings().Speed); d.waited >= pickPause {
		d.picked(d.session.Turn(), d.session.Act())
	}
}

func (d *draftScreen) pick(index int) { d.picked(d.session.Turn(), d.session.Pick(index)) }

func (d *draftScreen) picked(side duel.Side, err error) {
	d.check(err)
	draft := d.session.Draft()
	picked := draft.Picked(side)
	d.Announce(stage.TribeOf(side).Name + " picks " + string(picked[len(picked)-1].Name) + ".")
	d.Sound.Play(sound.Upgrade, 1-0.25*float64(side))
	d.waited = 0
	d.Surface().Refresh()
	if d.open() && d.session.Remote[d.session.Turn()] {
		d.proceed()
	}
}

func (d *draftScreen) Layout(f *ui.Frame) {
	backdrop(f, 0)
	draft, side := d.session.Draft(), d.session.Turn()
	asking := d.open() && !d.session.Automatic()
	title, hint := "The teams", hintControl(func() { d.openHint(&draft) })
	if hint.Disabled = !asking; d.open() {
		title = leaderName(d.session.Game, side) + " picks"
	}
	if d.open() && !asking {
		f.Animate()
	}
	room := d.header(f, title, hint).Limit(1180, f.Bounds.H)
	footer, columns := room.CutBottom(ui.Pick(f, 58.0, 46, 50), ui.Pick(f, 12.0, 4, 6)), ui.Pick(f, 5, 5, 2)
	for i, recruit := range draft.Pool {
		box, id := room.Cell(i, columns, roster.PoolSize/columns, ui.Pick(f, 10.0, 4, 4)), "recruit-"+strconv.Itoa(i+1)
		owner := slices.IndexFunc([]duel.Side{duel.Team1, duel.Team2}, func(s duel.Side) bool { return slices.Contains(draft.Picked(s), recruit) })
		if owner < 0 {
			recruitCard(id, recruit, stage.Unsworn()).offer(f, ui.Control{Box: box, Name: "Pick", Deliberate: true, Disabled: !asking, Default: true, Press: func() { d.pick(i) }})
			continue
		}
		tribe := stage.TribeOf(duel.Side(owner))
		recruitCard(id, recruit, tribe).show(f, box, true)
		f.Disc(box.At(0, 0).Add(geom.Pt(13, 13)), 12, f.Theme.Shadow)
		f.Icon(tribe.Name, box.At(0, 0).Add(geom.Pt(13, 13)), 16, tribe.Ink)
	}
	if d.open() {
		layoutTurns(f, footer.Limit(660, footer.H), draft, asking)
	} else {
		f.Buttons(footer.Limit(340, footer.H), ui.Control{ID: "fight", Look: ui.Primary, Label: "To the ring", Default: true, Press: d.proceed})
	}
}

// layoutTurns shows who makes each of the picks that are left, and tells a person who is asked what to do.
func layoutTurns(f *ui.Frame, box geom.Rect, draft roster.Draft, asking bool) {
	words := ui.Pick(f, "Picks to come:", "Picks to come:", "To pick:")
	if asking {
		words = paint.Tint(f.Theme.Accent, "Press a fighter to take it.") + ui.Pick(f, "   ", "   ", "\n") + words
	}
	for side, open := draft.Next(); open && draft.Pick(draft.Left()[0]) == nil; side, open = draft.Next() {
		tribe := stage.TribeOf(side)
		words += "\u00a0" + paint.Tint(tribe.Ink, paint.Inline(tribe.Name))
	}
	f.Plate(box)
	f.Text(box.Inset(8, 2), words, ui.Bold(ui.Pick(f, 20.0, 16, 16)).Center())
}

func (d *draftScreen) openHint(draft *roster.Draft) {
	rules := d.session.Record.Rules
	index := d.session.Leader(d.session.Turn()).Pick(rules, draft)
	d.Open(&hint{table: d.table, advice: explain.Pick(bot.PickReason(rules, draft, index)), follow: func() { d.pick(index) }})
}
