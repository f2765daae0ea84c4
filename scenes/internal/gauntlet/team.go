package gauntlet

import (
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// beadsWorn is how many of its trainings a member has room to show.
const beadsWorn = 5

func figureOf(run *gauntlet.Run, m gauntlet.Member, tribe stage.Tribe) stage.Figure {
	figure := duelview.RecruitCard("", m.Recruit, tribe, run.Masks).Under(run.Rules).Figure()
	figure.Raises = m.Level - 1
	figure.Beads = m.Training[max(len(m.Training)-beadsWorn, 0):]
	return figure
}

func figuresOf(run *gauntlet.Run, team []gauntlet.Member, side duel.Side) []stage.Figure {
	figures := make([]stage.Figure, len(team))
	for i, member := range team {
		figures[i] = figureOf(run, member, stage.TribeOf(side))
	}
	return figures
}

// troopPicture returns fighters side by side in the land that a run has reached.
func troopPicture(run *gauntlet.Run, team []gauntlet.Member, side duel.Side) picture {
	return func(f *ui.Frame, box geom.Rect) {
		regionOf(run.Stage()).Land.Troop(f.Canvas, box, side, figuresOf(run, team, side), f.Ambient()+box.X)
	}
}

// levelWords returns a level after a star, or nothing for the first.
func levelWords(level int) string {
	if level == 1 {
		return ""
	}
	return "\u00a0" + paint.Tint(stage.CoinColor, paint.Symbol("star", "level")+strconv.Itoa(level))
}

// strengthWords returns a member's HP and attack, and guardWords its other two numbers.
func strengthWords(m gauntlet.Member) string {
	hp := strconv.Itoa(m.HP)
	if m.Wounds > 0 {
		hp = fmt.Sprintf("%d/%d", m.HP-m.Wounds, m.HP)
	}
	return fmt.Sprint(duelview.HPIcon(), hp, "\u00a0", duelview.StatIcon(duel.Attack), m.Attack)
}

func guardWords(m gauntlet.Member) string {
	return fmt.Sprint(duelview.StatIcon(duel.Defense), m.Defense, "\u00a0", duelview.StatIcon(duel.Speed), m.Speed)
}

func coinWords(coins int) string { return duelview.CoinIcon() + strconv.Itoa(coins) }

func memberEntry(run *gauntlet.Run, m gauntlet.Member, tribe stage.Tribe) entry {
	return entry{
		picture: func(f *ui.Frame, box geom.Rect) {
			const leastForBody = 56
			if figure := figureOf(run, m, tribe); min(box.W, box.H) < leastForBody || m.Name.IsGiant() {
				duelview.DrawMask(f, box, figure)
			} else {
				regionOf(run.Stage()).Land.Troop(f.Canvas, box, gauntlet.PlayerSide, []stage.Figure{figure}, f.Ambient()+float64(m.Speed))
			}
		},
		title: paint.Tint(tribe.Ink, string(m.Name)) + levelWords(m.Level),
		facts: strengthWords(m) + " " + guardWords(m),
		text:  duelview.PowerIcon(m.Power.Kind) + "\u00a0" + m.Power.Text(),
	}
}

func (j *journey) ownEntry(m gauntlet.Member) entry {
	return memberEntry(j.run, m, stage.TribeOf(gauntlet.PlayerSide))
}

// teamWords names fighters with their levels, as in "Boar 3, Hare 2, Owl".
func teamWords(team []gauntlet.Member) string {
	var names []string
	for _, m := range team {
		names = append(names, strings.TrimSuffix(fmt.Sprint(m.Name, " ", m.Level), " 1"))
	}
	return strings.Join(names, ", ")
}

// teamBlock returns the team's four places over the six of its totems. A press on one opens it.
func (j *journey) teamBlock(f *ui.Frame, d detail) ui.Block {
	members := make([]ui.Block, duel.TeamSize)
	for slot := range members {
		members[slot] = emptyPlace(f, "plus")
		if slot < len(j.run.Team) {
			members[slot] = j.memberCard(f, slot, d)
		}
	}
	totems := make([]ui.Block, gauntlet.MaxTotems)
	for slot := range totems {
		totems[slot] = emptyPlace(f, "totem")
		if slot < len(j.run.Totems) {
			e := powerEntry(j.run.Totems[slot])
			control := ui.Control{ID: numbered("totem", slot), Name: "Your " + e.words(), Hint: e.words(), Press: func() { j.openTotem(slot) }}
			totems[slot] = card(f, control, ui.Fixed(ui.Touch-2*ui.Gap, e.picture.in(f)))
		}
	}
	shelf := ui.Columns(ui.TightGap, totems...)
	if len(j.run.Totems) == 0 { // as tall as the places, so that buying the first moves nothing
		shelf = ui.Fixed(ui.Touch, func(box geom.Rect) {
			f.Slab(box, f.Theme.Well)
			f.Text(box.Inset(ui.Gap, 0), "Buy a totem, and its power works for the whole team.", f.Muted(ui.CaptionText).Center())
		})
	}
	return ui.Stack(ui.TightGap, ui.Columns(ui.TightGap, members...), shelf)
}

func emptyPlace(f *ui.Frame, icon string) ui.Block {
	return ui.Fixed(ui.Touch, func(box geom.Rect) {
		f.Slab(box, f.Theme.Well.Fade(0.8))
		f.Icon(icon, box.Center(), ui.Touch/2, f.Theme.Raised)
	})
}

func (j *journey) memberCard(f *ui.Frame, slot int, d detail) ui.Block {
	member := j.run.Team[slot]
	e := j.ownEntry(member)
	style := f.Bold(ui.CaptionText).Center()
	control := ui.Control{ID: numbered("member", slot), Name: "Your " + e.words(), Hint: e.words(), Press: func() { j.openMember(slot) }}
	return card(f, control, ui.Stack(0,
		ui.Filler(ui.Touch-2*ui.Gap, e.picture.in(f)),
		onlyIf(d == full, f.LabelBlock(e.title, style)),
		f.LabelBlock(strengthWords(member), style),
		onlyIf(d == full && f.Form != ui.Tall, f.LabelBlock(guardWords(member), style)),
		onlyIf(d == full || d == plain && f.Form == ui.Wide, actionStrip(f, "Train "+coinWords(member.TrainingPrice()), false)),
	))
}

// openMember shows a member, who can be trained or sold.
func (j *journey) openMember(slot int) {
	j.app.Open(ui.Still(func(f *ui.Frame) {
		member := j.run.Team[slot]
		var training []ui.Control
		for _, stat := range duelview.Stats() {
			move := gauntlet.Train(slot, stat)
			training = append(training, ui.Control{
				// The price is part of the ID, so that a double tap buys once.
				ID:    fmt.Sprintf("train-%v-%d", stat, member.TrainingPrice()),
				Label: duelview.GainWords(stat, gauntlet.TrainingGain(stat)), Disabled: !j.run.Allows(move), Press: func() { j.trade(move, sound.Upgrade) },
			})
		}
		j.app.SheetOf(f, "Train or sell", shell.MediumSheet,
			j.ownEntry(member).shown(f, "member"),
			f.TextBlock(fmt.Sprintf("Training costs %s. You have %s.", coinWords(member.TrainingPrice()), coinWords(j.run.Coins)), f.Regular(ui.BodyText)),
			f.ButtonRow(training...),
			f.ButtonRow(j.sellButton(gauntlet.SellMember(slot))),
		)
	}))
}

func (j *journey) openTotem(slot int) {
	j.app.Open(ui.Still(func(f *ui.Frame) {
		j.app.SheetOf(f, "Your totem", shell.MediumSheet, powerEntry(j.run.Totems[slot]).shown(f, "totem"), f.ButtonRow(j.sellButton(gauntlet.SellTotem(slot))))
	}))
}

func (j *journey) sellButton(sale gauntlet.Move) ui.Control {
	return ui.Control{ID: "sell", Label: "Sell for " + coinWords(-j.run.Cost(sale)), Disabled: !j.run.Allows(sale), Deliberate: true, Press: func() {
		j.app.Close()
		j.trade(sale, sound.Coins)
	}}
}

// teamButton opens a list of the team's totems and fighters.
func (j *journey) teamButton() ui.Control {
	return ui.Control{ID: "team", Icon: "totem", Name: "Your totems and fighters", Hint: "What each one does", Disabled: len(j.run.Team) == 0, Press: func() {
		var entries []entry
		for _, totem := range j.run.Totems {
			entries = append(entries, powerEntry(totem))
		}
		for _, member := range j.run.Team {
			entries = append(entries, j.ownEntry(member))
		}
		j.openEntries("Your team", entries)
	}}
}
