package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"tournament-duel/internal/campaign"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// A road is the campaign's trail, and how far along it the player has come.
type road struct {
	*shell.Shell
	rivals []campaign.Rival
	bests  store.Bests
}

func newRoad(sh *shell.Shell) *road { return &road{sh, campaign.Rivals(), sh.Store.Bests()} }

func showRoad(sh *shell.Shell) {
	r := newRoad(sh)
	sh.Show(ui.Still(r.layout))
	if r.reached() > 0 { // a newcomer from the lesson has no stars to lose yet
		sh.Safeguard()
	}
}

// starKey names one of a rival's stars among the player's bests.
func starKey(rival campaign.Rival, goal int) string {
	return rival.Quest() + "-" + strconv.Itoa(goal+1)
}

func (r *road) stars(rival campaign.Rival) (stars [3]bool, count int) {
	for goal := range stars {
		if stars[goal] = r.bests[starKey(rival, goal)] > 0; stars[goal] {
			count++
		}
	}
	return stars, count
}

// reached returns the index of the first rival who is unbeaten, or the number of rivals.
func (r *road) reached() int {
	if i := slices.IndexFunc(r.rivals, func(rival campaign.Rival) bool { return r.bests[starKey(rival, 0)] == 0 }); i >= 0 {
		return i
	}
	return len(r.rivals)
}

func starWords(f *ui.Frame, stars ...bool) string {
	words := ""
	for _, earned := range stars {
		if earned {
			words += paint.Tint(f.Theme.Accent, paint.Inline("star"))
		} else {
			words += paint.Tint(f.Theme.Muted, paint.Inline("unearned"))
		}
	}
	return words
}

func rivalFigure(rival campaign.Rival) stage.Figure {
	tribe := stage.Unsworn()
	tribe.Palette.Main, tribe.Palette.Trim = ui.Color(rival.Look.Main), ui.Color(rival.Look.Trim)
	return stage.Figure{Name: rival.Look.Mask, Tribe: tribe, Stats: rival.Look.Figure}
}

// stops returns where each rival's medallion goes: a zigzag from a lower corner to the top.
func (r *road) stops(f *ui.Frame, room geom.Rect) []geom.Point {
	stops := make([]geom.Point, len(r.rivals))
	for i := range stops {
		along, zig := float64(i)/float64(len(stops)-1), float64(2*(i%2)-1)
		if stops[i] = room.At(along, geom.Lerp(0.78, 0.22, along)+0.22*zig); f.Form == ui.Tall {
			stops[i] = room.At([...]float64{0.5, 0, 0.5, 1}[i%4], 1-along)
		}
	}
	return stops
}

func (r *road) layout(f *ui.Frame) {
	room := shell.Room(f)
	size := ui.Pick(f, min(96, room.W/11.5), 56, geom.Clamp(room.H/10.5, 48, 70))
	label := geom.Pt(ui.Pick(f, 132.0, 56, 108), ui.Pick(f, 42.0, 20, 36))
	room.CutBottom(label.Y, 0)
	stops, reached := r.stops(f, room.Inset(label.X/2+4, size/2+4)), r.reached()
	stage.Trail(f.Canvas, f.Bounds, stops, size, reached, f.Ambient())

	total := 0
	for _, rival := range r.rivals {
		_, count := r.stars(rival)
		total += count
	}
	r.Header(f, shell.Header{Title: ui.Pick(f, "Road to Chief   ", "Road to Chief   ", "") + starWords(f, true) + fmt.Sprintf(" %d of %d", total, 3*len(r.rivals)), Back: r.Home})
	for i, rival := range r.rivals {
		box := geom.Around(stops[i], size, size)
		stars, count := r.stars(rival)
		f.Add(ui.Control{
			ID: rival.Quest(), Look: ui.Bare, Box: box, Disabled: i > reached, Default: i == min(reached, len(stops)-1), Press: func() { r.openRival(rival) },
			Name: fmt.Sprintf("%d. %s: %s. %s of 3", i+1, rival.Name, rival.Idea, plural(count, "star")),
		})
		stage.Medallion(f.Canvas, box, rivalFigure(rival), i > reached, i == reached, f.Ambient())
		if i > reached {
			continue
		}
		plate := geom.Around(box.At(0.5, 1).Add(geom.Pt(0, label.Y/2-2)), label.X, label.Y)
		f.Plate(plate)
		if f.Form != ui.Short {
			f.Label(plate.CutTop(plate.H/2, -1).Inset(3, 0).Shift(0, 1), rival.Name, ui.Bold(ui.Pick(f, 16.0, 14, 14)).Center())
		}
		f.Label(plate, starWords(f, stars[:]...), ui.Bold(ui.Pick(f, 16.0, 14, 14)).Center())
	}
}

func (r *road) openRival(rival campaign.Rival) {
	stars, _ := r.stars(rival)
	buttons := []ui.Control{{ID: "challenge", Look: ui.Primary, Label: "Challenge", Default: true, Press: func() { begin(r.Shell, rival.Game()) }}}
	if save := unfinished(r.Store, func(game *play.Game) bool { return game.Quest == rival.Quest() }); save != nil {
		buttons = []ui.Control{
			{ID: "challenge", Label: "Start again", Press: buttons[0].Press},
			{ID: "continue", Look: ui.Primary, Label: "Continue", Default: true, Press: func() { resume(r.Shell, save) }},
		}
	}
	r.Open(ui.Still(func(f *ui.Frame) {
		room := r.Sheet(f, rival.Name, 620, ui.Pick(f, 310.0, 270, 420))
		var portrait geom.Rect
		if f.Form == ui.Tall {
			portrait = room.CutTop(140, 8)
		} else {
			portrait = room.CutLeft(room.H*0.62, 16)
		}
		figure := rivalFigure(rival)
		stage.Niche(f.Canvas, portrait, &figure, stage.Idling(f.Ambient()), f.Ambient())
		f.Buttons(room.CutBottom(48, 6), buttons...)
		size := ui.Pick(f, 18.0, 15, 16)
		f.Text(room.CutTop(size*1.4, 0), rival.Idea, ui.Bold(size).In(f.Theme.Accent))
		f.Text(room.CutTop(size*1.3, 2), rulesWords(rival.Rules)+": "+ruleSetGist(rival.Rules.Set), ui.Regular(size-1).In(f.Theme.Muted))
		goals := room.CutBottom(3*size*1.45, 2)
		f.Text(room, "“"+rival.Greeting+"”", ui.Regular(size))
		for i, goal := range rival.Goals {
			f.Text(goals.Row(i, 3, 0), starWords(f, stars[i])+" "+goal.String(), ui.Regular(size).In(f.Theme.Muted))
		}
	}))
}

// questRival returns the rival whom a quest is against, and its place on the road.
func questRival(quest string) (campaign.Rival, int, bool) {
	if quest == "" { // as it is for most frames of most matches
		return campaign.Rival{}, 0, false
	}
	for i, rival := range campaign.Rivals() {
		if rival.Quest() == quest {
			return rival, i, true
		}
	}
	return campaign.Rival{}, 0, false
}

// concludeRival awards the stars, lets the rival have a word, and offers the way on or another try.
func (r *result) concludeRival(rival campaign.Rival, place int) {
	stars, earned := rival.Stars(r.session.Record), store.Bests{}
	for goal, met := range stars {
		if met {
			earned[starKey(rival, goal)] = 1
		}
	}
	r.Store.Achieve(earned)

	retry := ui.Control{ID: "retry", Label: "Try again", Press: func() {
		game := rival.Game()
		game.Sketch = r.session.Record.Built[campaign.Player]
		begin(r.Shell, game)
	}}
	onward := ui.Control{ID: "onward", Label: "The road", Press: func() { showRoad(r.Shell) }}
	r.back, r.lead, r.others, r.verdict = onward.Press, retry, []ui.Control{r.reviewButton(), onward}, "Hint: "+rival.Hint
	words := rival.Gloat
	if stars[0] {
		onward.Label, words = "Onward", rival.Beaten
		r.lead, r.others, r.verdict = onward, []ui.Control{r.reviewButton(), retry}, ""
	}
	if stars[0] && place == len(campaign.Rivals())-1 {
		r.title = "You are Chief!"
	}
	r.epilogue = func(f *ui.Frame, room geom.Rect) {
		size := ui.Pick(f, 18.0, 14, 15)
		if stars[0] {
			goals := room.CutBottom(min(room.H*0.45, 3*size*1.7), 2)
			for i, goal := range rival.Goals {
				f.Text(goals.Row(i, 3, 0), starWords(f, stars[i])+" "+goal.String(), ui.Bold(size))
			}
		}
		figure := rivalFigure(rival)
		drawMask(f, room.CutLeft(ui.Pick(f, 84.0, 52, 56), 6), figure)
		f.Text(room, "“"+words+"”", ui.Regular(size))
	}
}
