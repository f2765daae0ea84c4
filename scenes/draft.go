package scenes

import (
	"cmp"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// The seconds that the computer takes over a pick, so that one can follow the draft, and for which the finished teams stay up.
const pickPause, teamsPause = 0.6, 1.2

// A draftScene is where the leaders take turns to pick their fighters.
type draftScene struct {
	flow *matchFlow
	// waited is the seconds since the last pick.
	waited float64
	// asked is whether a person here had the pick at the last update.
	asked bool
}

func (d *draftScene) open() bool { return d.flow.Session.Stage() == play.Drafting }

// asking reports whether the next pick is for a person here.
func (d *draftScene) asking() bool {
	s := d.flow.Session
	return d.open() && s.LedBy(s.Turn(), play.Person)
}

func (d *draftScene) Update(dt float64) {
	d.waited += dt * float64(d.flow.Settings().Speed)
	if d.asking() && !d.asked { // the focus had to leave the recruits while none could be picked
		d.flow.Surface().SetFocus("")
		d.flow.Surface().Refresh()
	}
	d.asked = d.asking()
}

func (d *draftScene) pace() pace {
	if d.open() && d.waited >= pickPause {
		return moveNow
	}
	return holdOff
}

// lingers keeps both teams up to be looked at.
func (d *draftScene) lingers() bool { return !d.open() && d.waited < teamsPause }

func (d *draftScene) pick(index int) {
	d.flow.commit(d.flow.Session.Pick(index))
	d.moved()
}

// moved tells of the last pick.
func (d *draftScene) moved() {
	r := &d.flow.Session.Record
	index := int(r.Picks[len(r.Picks)-1])
	draft := d.flow.Session.Draft()
	side, _ := draft.Owner(index)
	d.flow.Announce(stage.TribeOf(side).Name + " picks " + string(r.Pool[index].Name) + ".")
	d.flow.Sound.Play(sound.Upgrade, 1-0.25*float64(side))
	d.waited = 0
}

func (d *draftScene) Layout(f *ui.Frame) {
	const mostWidth, turnsWidth = 1180, 660
	s := d.flow.Session
	title := "The teams"
	if d.open() {
		title = d.flow.Mode.LeaderName(s.Turn()) + " picks"
	}
	if !d.open() || s.Automatic() {
		f.Animate()
	}
	hint := duelview.PickHintButton(d.flow.Shell, s, d.pick)
	hint.Disabled = !d.asking()

	duelview.Backdrop(f, 0)
	room := d.flow.header(f, title, hint).Limit(mostWidth, f.Bounds.H)
	footer := room.CutBottom(ui.ButtonHeight, ui.Gap).Limit(turnsWidth, ui.ButtonHeight)
	d.layoutPool(f, room)
	switch {
	case !d.open():
		f.Plate(footer)
		f.Text(footer, "Both teams are complete.", f.Bold(ui.LeadText).Center())
	case s.LedBy(s.Turn(), play.Friend) && !s.Automatic():
		d.layoutWaiting(f, footer)
	default:
		d.layoutTurns(f, footer)
	}
}

// layoutWaiting says where the player's last pick has got to, while a friend has the turn.
func (d *draftScene) layoutWaiting(f *ui.Frame, box geom.Rect) {
	waiting := d.flow.Mode.Waiting()
	f.Buttons(box.CutRight(box.W/2, ui.Gap), waiting.Buttons[0])
	f.Plate(box)
	f.Text(box.Inset(8, 2), cmp.Or(waiting.Brief, "Their turn"), f.Bold(ui.LeadText).Center())
}

func (d *draftScene) layoutPool(f *ui.Frame, room geom.Rect) {
	const badgeRadius, emblemSize = 12, 16
	columns := ui.Pick(f, 5, 5, 2)
	draft := d.flow.Session.Draft()
	rules := d.flow.Session.Record.Rules
	powers := d.flow.Session.Record.Powers()
	for i, recruit := range draft.Pool {
		id := "recruit-" + strconv.Itoa(i+1)
		box := room.Cell(i, columns, roster.PoolSize/columns, ui.Gap)
		owner, taken := draft.Owner(i)
		if !taken {
			duelview.RecruitCard(id, recruit, stage.Unsworn(recruit.Name), powers).Under(rules).Offer(f, ui.Control{
				Box: box, Name: "Pick", Deliberate: true, Disabled: !d.asking(), Default: true, Press: func() { d.pick(i) },
			})
			continue
		}
		tribe := stage.TribeOf(owner)
		duelview.RecruitCard(id, recruit, tribe, powers).Under(rules).Show(f, box, true)
		badge := box.At(0, 0).Add(geom.Pt(badgeRadius+1, badgeRadius+1))
		f.Disc(badge, badgeRadius, f.Theme.Shadow)
		f.Icon(tribe.Key, badge, emblemSize, tribe.Ink)
	}
}

// layoutTurns shows who makes each of the picks that are left, and tells a person who is asked what to do.
func (d *draftScene) layoutTurns(f *ui.Frame, box geom.Rect) {
	words := "Picks to come:"
	if d.asking() {
		words = paint.Tint(f.Theme.Accent, "Press a fighter to take it.") + ui.Pick(f, "   ", "   ", "\n") + words
	}
	draft := d.flow.Session.Draft()
	for _, side := range draft.Turns() {
		tribe := stage.TribeOf(side)
		words += "\u00a0" + duelview.InColorOf(side, paint.Symbol(tribe.Key, tribe.Name))
	}
	f.Plate(box)
	f.Text(box.Inset(8, 2), words, f.Bold(ui.LeadText).Center())
}
