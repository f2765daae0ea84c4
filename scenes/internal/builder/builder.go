// Package builder holds the parts of the team builder: the four cards, one
// fighter's numbers, the tools and their sheets. The setup scene arranges them.
package builder

import (
	"cmp"
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A Builder edits one team.
type Builder struct {
	sh      *shell.Shell
	session *play.Session
	tribe   stage.Tribe
	team    roster.Team
	// slot is the fighter being edited.
	slot int
	// earlier holds the team before each change, the latest last. A run of
	// changes to one number, such as a drag, counts as one.
	earlier   []roster.Team
	adjusting *int
}

// New returns a builder for the side whose turn it is. It starts from the
// session's sketch or else a ready-made team, and keeps each change in the sketch.
func New(sh *shell.Shell, session *play.Session) *Builder {
	side := session.Turn()
	team := cmp.Or(session.Sketch, roster.ReadyTeams()[side].Team)
	return &Builder{sh: sh, session: session, tribe: stage.TribeOf(side), team: team}
}

// Team returns the team as it stands, which need not be legal.
func (b *Builder) Team() roster.Team { return b.team }

func (b *Builder) fighter() *roster.Recruit { return &b.team[b.slot] }

func (b *Builder) powers() roster.Powers { return b.session.Record.Powers() }

// editing returns a press that makes a change to the team.
func (b *Builder) editing(change func()) func() { return func() { b.edit(nil, change) } }

// edit changes the team so that it can be undone. Number is the one that is being set, if that is all.
func (b *Builder) edit(number *int, change func()) {
	before := b.team
	change()
	if b.team == before {
		return
	}
	if number == nil || number != b.adjusting {
		b.earlier = append(b.earlier, before)
	}
	b.adjusting = number
	b.session.Revise(b.team)
}

// UndoButton returns the button that takes back a change.
func (b *Builder) UndoButton() ui.Control {
	return ui.Control{
		ID: "undo", Icon: "undo", Name: "Undo", Hint: "Take back the last change.", Shortcut: "u",
		Disabled: len(b.earlier) == 0, Press: b.undo,
	}
}

func (b *Builder) undo() {
	last := len(b.earlier) - 1
	b.team = b.earlier[last]
	b.earlier = b.earlier[:last]
	b.adjusting = nil
	b.session.Revise(b.team)
}

// LayoutCards lays out the four fighters, of which a press chooses the one to edit.
func (b *Builder) LayoutCards(f *ui.Frame, room geom.Rect) {
	const roomForTwoRows = 126
	columns := duel.TeamSize
	if f.Form != ui.Wide && room.H >= roomForTwoRows {
		columns = 2
	}
	for slot, recruit := range b.team {
		box := room.Cell(slot, columns, duel.TeamSize/columns, ui.Gap)
		number := strconv.Itoa(slot + 1)
		duelview.RecruitCard("slot-"+number, recruit, b.tribe, b.powers()).Offer(f, ui.Control{
			Role: ui.RoleToggle, Box: box, Selected: slot == b.slot, Press: func() { b.slot = slot },
		})
		if recruit.Validate() != nil {
			f.Border(box, 3, f.Theme.Bad)
		}
	}
}

// Tools returns the usual tools, and a button that leads to the rest.
func (b *Builder) Tools() []ui.Control {
	fighter := b.fighter()
	fitted := roster.Fit(fighter.Stats)
	fit := func() { fighter.Stats = fitted }
	fitting := "Spend the rest on\u00a0HP"
	if fighter.Cost() > duel.Budget {
		fitting = "Lower HP to fit"
	}
	return []ui.Control{
		{ID: "fit", Label: fitting, Hint: "Set HP to whatever the budget leaves, if it leaves any.", Disabled: fitted.Validate() != nil || fitted == fighter.Stats, Press: b.editing(fit)},
		{ID: "teams", Label: "Load or save\u00a0a\u00a0team", Hint: "Choose a whole team, or save this one under a name.", Press: b.openTeams},
		{ID: "tools", Label: "More tools", Press: b.openTools},
	}
}

func (b *Builder) openTools() {
	tool := func(id, label string, use func()) ui.Control {
		return ui.Control{ID: id, Label: label, Press: func() {
			b.sh.Close()
			use()
		}}
	}
	name := b.fighter().Name
	b.sh.Offer("More tools",
		tool("presets", "Use a ready-made fighter", b.openPresets),
		tool("mask", fmt.Sprintf("Give %s another mask", name), b.openMasks),
		tool("random", fmt.Sprintf("Roll new numbers for %s", name), b.editing(func() { b.fighter().Stats = roster.Roll(b.sh.Rand) })),
		tool("copy", fmt.Sprintf("Copy %s's numbers to all", name), b.editing(b.copyToAll)),
	)
}

func (b *Builder) copyToAll() {
	for slot := range b.team {
		b.team[slot].Stats = b.fighter().Stats
	}
}
