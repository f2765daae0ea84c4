package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// A setup is where a leader builds a team.
type setup struct {
	*table
	side  duel.Side
	squad roster.Team
	slot  int
	// earlier holds the squad before each change, the latest last. A run of
	// changes to one number, such as a drag, counts as one.
	earlier   []roster.Team
	adjusting *int
}

func (t *table) showSetup() {
	s := &setup{table: t, side: t.session.Turn(), squad: t.session.Sketch}
	if !s.squad.Built() {
		s.squad = roster.ReadyTeams()[s.side].Team
	}
	t.show(s)
	if rival, open := s.rival(); open && !t.session.Sketch.Built() && !t.coach.teaching() {
		s.openRival(rival)
	}
}

// rival returns the other team, and whether this side may see it.
func (s *setup) rival() (roster.Team, bool) {
	squad := s.session.Record.Built[s.side.Rival()]
	return squad, squad.Built() && !s.session.Shared()
}

func (s *setup) fighter() *roster.Recruit { return &s.squad[s.slot] }

func (s *setup) Update(float64) {}

func (s *setup) Layout(f *ui.Frame) {
	backdrop(f, 0)
	room := s.header(f, tribeName(s.side)+ui.Pick(f, ", build your team", ", build your team", "'s team"), ui.Control{
		ID: "undo", Icon: "undo", Name: "Undo", Hint: "Take back the last change.", Shortcut: "u", Disabled: len(s.earlier) == 0, Press: s.undo,
	})
	var cards, numbers, tools, ready geom.Rect
	switch f.Form {
	case ui.Wide:
		room = room.Limit(1100, room.H)
		panel := f.Panel(room.CutBottom(290, 12), stage.TribeOf(s.side).Palette.Main)
		cards, numbers = room, panel.CutLeft(panel.W*0.56, 28)
		ready, tools = panel.CutBottom(58, 10), panel.CutBottom(2*52+ui.Gap, 10)
		s.layoutAbout(f, panel)
	case ui.Short:
		numbers = f.Panel(room.CutRight(room.W*0.49, 6), stage.TribeOf(s.side).Palette.Main)
		ready, tools = room.CutBottom(48, 4), room.CutBottom(2*45+4, 4)
		cards = room
	case ui.Tall:
		ready, tools = room.CutBottom(50, 4), room.CutBottom(2*45+4, 4)
		numbers = f.Panel(room.CutBottom(geom.Clamp(room.H-250, 226, 270), 6), stage.TribeOf(s.side).Palette.Main)
		cards = room
	}
	s.layoutCards(f, cards)
	s.layoutNumbers(f, numbers)
	s.layoutTools(f, tools)

	buttons := []ui.Control{{
		ID: "field", Look: ui.Primary, Label: "Ready", Deliberate: true, Default: true, Disabled: s.squad.Validate() != nil,
		Press: func() { s.decided(s.session.Build(s.squad)) },
	}}
	if over := slices.IndexFunc(s.squad[:], func(r roster.Recruit) bool { return r.Validate() != nil }); over >= 0 {
		buttons[0].Label, buttons[0].Look = string(s.squad[over].Name)+" is over the budget", ui.Plain
	}
	if rival, open := s.rival(); open {
		buttons = slices.Insert(buttons, 0, ui.Control{ID: "rival", Label: "See rival", Press: func() { s.openRival(rival) }})
	}
	f.Buttons(ready, buttons...)
}

func (s *setup) layoutCards(f *ui.Frame, room geom.Rect) {
	columns := duel.TeamSize
	if f.Form != ui.Wide && room.H >= 126 {
		columns = 2
	}
	for slot, recruit := range s.squad {
		box := room.Cell(slot, columns, duel.TeamSize/columns, ui.Pick(f, 12.0, 4, 4))
		recruitCard("slot-"+strconv.Itoa(slot+1), recruit, stage.TribeOf(s.side)).offer(f, ui.Control{
			Role: ui.RoleToggle, Box: box, Selected: slot == s.slot, Shortcut: ui.Key(strconv.Itoa(slot + 1)), Press: func() { s.slot = slot },
		})
		if recruit.Validate() != nil {
			f.Border(box, 3, f.Theme.Bad)
		}
	}
}

func (s *setup) layoutAbout(f *ui.Frame, room geom.Rect) {
	f.Text(room, fmt.Sprintf("Each fighter has %d points. One HP costs 1, and one attack, defense or speed costs %d.", duel.Budget, duel.StatCost),
		ui.Regular(17).In(f.Theme.Muted).Top())
}

func (s *setup) layoutNumbers(f *ui.Frame, room geom.Rect) {
	fighter, rules := s.fighter(), s.session.Record.Rules
	s.layoutBudget(f, room.CutTop(min(room.H-4*ui.Touch, 46), 0))
	spare := duel.Budget - fighter.Cost()
	row := func(i int, c ui.Control, value *int, cost, least int, color ui.Color) {
		c.Box = room.Row(i, 4, 0)
		c.Range = &ui.Range{
			Min: least, Max: (duel.Budget - 1 + least) / cost, Value: *value, Mark: *value + spare/cost, Color: color,
			Set: func(v int) { s.revise(value, func() { *value = v }) },
		}
		f.Number(c)
	}
	row(0, ui.Control{ID: "hp", Label: hpIcon() + " HP", Name: "HP", Hint: hpHint}, &fighter.HP, 1, 1, stage.HPColor)
	for i, value := range [...]*int{&fighter.Attack, &fighter.Defense, &fighter.Speed} {
		stat := stats()[i]
		name := ui.Capitalized(stat.String())
		row(1+i, ui.Control{ID: stat.String(), Label: statIcon(stat) + " " + name, Name: name, Hint: statHint(stat, rules)},
			value, duel.StatCost, 0, stage.StatColor(stat))
	}
}

// layoutBudget shows the points spent as a bar with a part for each number.
func (s *setup) layoutBudget(f *ui.Frame, box geom.Rect) {
	fighter := s.fighter()
	cost, verdict := fighter.Cost(), ""
	if cost > duel.Budget {
		verdict = paint.Tint(f.Theme.Bad, strconv.Itoa(cost-duel.Budget)+" too many")
	} else if cost < duel.Budget {
		verdict = paint.Tint(f.Theme.Good, strconv.Itoa(duel.Budget-cost)+" left")
	}
	words := fmt.Sprintf("%s: %d of %d points", fighter.Name, cost, duel.Budget)
	f.Add(ui.Control{
		ID: "budget", Look: ui.Bare, Box: box, Name: words + " " + verdict,
		Hint: fmt.Sprintf("One HP costs 1 point. One attack, defense or speed costs %d.", duel.StatCost),
	})
	line, style := box.CutTop(min(box.H-10, 24), 0), ui.Bold(ui.Pick(f, 18.0, 15, 15))
	f.Label(line.CutRight(line.W*0.35, 0), verdict, style.Right())
	f.Label(line, words, style)
	bar, whole := box.CutTop(min(box.H-2, 12), 0), float64(max(cost, duel.Budget))
	f.Slab(bar, f.Theme.Shadow)
	for i, values := 2, statValues(fighter.Stats); i >= 0; i-- { // each part is painted over the end of a longer one
		f.Gauge(bar, float64(cost)/whole, stage.StatColor(stats()[i]))
		cost -= values[i] * duel.StatCost
	}
	f.Gauge(bar, float64(cost)/whole, stage.HPColor)
	if whole > duel.Budget { // what is past the budget's end is in shadow
		bar.CutLeft(bar.W*duel.Budget/whole, 0)
		f.Fill(bar, f.Theme.Shadow.Fade(0.65))
		f.Fill(geom.Around(bar.At(0, 0.5), 3, bar.H+4), f.Theme.Text)
	}
}
