package gauntlet

import (
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// countTime is the seconds in which a fresh ending counts up its score.
const countTime = 1.4

// An endingScene is a run that is over: as it ends, and whenever it is looked back on.
type endingScene struct {
	*journey
	news progress.News
	age  float64
}

func showEnding(j *journey) {
	s := &endingScene{journey: j, news: j.save.Value.Before.News(j.run), age: countTime}
	if !j.save.Value.Closed {
		j.save.Value.Closed = true
		j.write()
		s.age = 0
		j.app.Sound.Play(sound.Gong, 1)
		if j.run.Phase == gauntlet.Won {
			j.app.Sound.Play(sound.Victory, 1)
		}
	}
	j.show(s)
}

// outcomeWords says in two or three words how a run stands.
func outcomeWords(run *gauntlet.Run) string {
	switch run.Phase {
	case gauntlet.Won:
		return "Champions!"
	case gauntlet.Lost:
		return "Fallen in " + strings.Replace(regionOf(run.Stage()).name, "The", "the", 1)
	case gauntlet.Abandoned:
		return "Turned back"
	}
	return "Under way"
}

// termsWords names a run's day, or else its tier.
func termsWords(terms gauntlet.Terms) string {
	if terms.Day != 0 {
		return "Daily run of " + terms.Day.String()
	}
	return fmt.Sprintf("Tier %d", terms.Tier)
}

func fightsWords(cleared int) string {
	return fmt.Sprintf("%d of %d fights won", cleared, gauntlet.Length)
}

func (s *endingScene) Update(dt float64) { s.age += dt }

func (s *endingScene) Layout(f *ui.Frame) {
	buttonsHeight := ui.Stacked(2, ui.Pick(f, 52.0, 45, 47), ui.TightGap)
	room := shell.Room(f)
	var panel, buttons geom.Rect
	if f.Form == ui.Tall {
		const panelShare, leastPanel = 0.38, 236
		height := max(room.H*panelShare, leastPanel)
		buttons = room.CutBottom(buttonsHeight, ui.Gap)
		panel = room.CutBottom(height, 0)
	} else {
		const mostHeight = 520
		width := ui.Pick(f, 420.0, 330, 0)
		panel = room.CutRight(width, ui.Gap).Limit(width, mostHeight)
		if f.Form == ui.Short {
			buttons = room.CutBottom(buttonsHeight, 0)
		} else {
			buttons = panel.CutBottom(buttonsHeight, ui.Gap)
		}
	}
	s.paintPortrait(f, room)
	s.app.Header(f, shell.Header{Title: outcomeWords(s.run), Back: func() { ShowCamp(s.app) }})
	layoutTotems(f, room, s.run.Totems)
	s.layoutScore(f, f.Panel(panel, f.Theme.Accent))
	f.ButtonRows(buttons, ui.TightGap, []ui.Control{
		{ID: "team", Label: "Team", Disabled: len(s.run.Team) == 0, Press: s.openTeam},
		s.totemsButton(),
		{ID: "fights", Label: "Fights", Disabled: len(s.run.Fights) == 0, Press: s.openFights},
		{ID: "share", Label: "Share", Press: s.openShare},
	}, []ui.Control{s.againButton()})
}

// againButton starts a new run, at the tier that this one has opened if it has.
func (s *endingScene) againButton() ui.Control {
	again := ui.Control{ID: "again", Look: ui.Primary, Label: "Run again", Default: true, Deliberate: true}
	tier := s.run.Tier
	if s.news.Opened != 0 {
		tier = s.news.Opened
		again.Label = fmt.Sprintf("Run tier %d", tier)
	}
	again.Press = func() { beginAt(s.app, min(tier, progress.Load(s.app.Store).OpenTier())) }
	return again
}

// paintPortrait has champions dance under the crown, a beaten team lie where it fell, and one that turned back stand.
func (s *endingScene) paintPortrait(f *ui.Frame, room geom.Rect) {
	cards := memberCards(s.run)
	if s.run.Phase == gauntlet.Lost {
		f.Describe("portrait", room, "Your team lies where it fell.")
	} else if len(cards) > 0 {
		f.Describe("portrait", room, "Your team: "+troopWords(cards))
	}
	const headroom = 36 // for the totems and the crown
	room.CutTop(headroom, 0)
	view := stage.Frame(f.Bounds, room)
	land := s.region().Land
	switch s.run.Phase {
	case gauntlet.Won:
		land.Ceremony(f.Canvas, view, f.Ambient(), figuresOf(cards), nil, outcomeWords(s.run))
	case gauntlet.Lost:
		land.Defeat(f.Canvas, view, f.Ambient(), figuresOf(cards), stage.Idol(s.run.Fight().Rival.Boss))
	default:
		scenery := stage.Scenery{View: view, Land: land, Night: 0.6, Clock: f.Ambient()}
		scenery.Portrait(f.Canvas, figuresOf(cards))
	}
}

func (s *endingScene) layoutScore(f *ui.Frame, room geom.Rect) {
	shown := s.run.Score()
	if s.age < countTime && !f.Calm {
		shown = int(float64(shown) * geom.EaseOut(s.age/countTime))
		f.Animate()
	}
	size := geom.Clamp(room.H/6, 32, 56)
	score := room.CutTop(size*1.3, 0)
	f.Describe("score", score, "Score: "+strconv.Itoa(s.run.Score()))
	f.Label(score, strconv.Itoa(shown), ui.Carved(size).Center().In(f.Theme.Accent))
	line := f.Regular(ui.BodyText).Center()
	f.Text(room.CutTop(line.Size*1.4, 0), termsWords(s.run.Terms)+": "+fightsWords(s.run.Cleared()), line)
	if s.run.Phase == gauntlet.Lost {
		words := victorWords(s.run.Fight().Rival)
		f.Text(room.CutTop(f.TextHeight(words, line, room.W), 0), words, line)
	}
	if words := s.newsWords(); words != "" {
		style := f.Bold(ui.BodyText).Center().In(f.Theme.Accent)
		f.Text(room.CutTop(f.TextHeight(words, style, room.W), 0), words, style)
	}
	room.CutTop(ui.Gap, 0)
	if len(s.news.Unlocked.Starters) > 0 {
		layoutUnlocked(f, room, s.news.Unlocked)
	} else {
		layoutMap(f, room, s.run)
	}
}

// victorWords names the rival that ended a run, and its totem or rule.
func victorWords(rival gauntlet.Rival) string {
	words := "Beaten by " + duelview.InColorOf(gauntlet.RivalSide, rival.Name())
	if len(rival.Powers) > 0 {
		words += ", with " + duelview.PowerName(rival.Powers[0].Kind)
	}
	return words + "."
}

func (s *endingScene) newsWords() string {
	var news []string
	switch toBeat := s.save.Value.ToBeat; {
	case toBeat == 0:
	case s.run.Score() > toBeat:
		news = append(news, fmt.Sprintf("You beat your friend's %d!", toBeat))
	default:
		news = append(news, fmt.Sprintf("Your friend's %d stands.", toBeat))
	}
	if s.news.Best {
		news = append(news, "A new best!")
	}
	if s.news.Opened != 0 {
		news = append(news, fmt.Sprintf("Tier %d is open.", s.news.Opened))
	}
	return strings.Join(news, " ")
}

// layoutUnlocked lays out the masks that later runs can now start with, beside the totems that they can now be offered.
func layoutUnlocked(f *ui.Frame, room geom.Rect, unlocked gauntlet.Unlock) {
	const startersShare = 0.36
	var starters, totems []entry
	for _, name := range unlocked.Starters {
		figure := stage.Figure{Name: name, Tribe: stage.Unsworn(name)}
		starters = append(starters, entry{picture: maskPicture(figure), text: string(name) + " can start a run."})
	}
	for _, totem := range unlocked.Totems {
		e := powerEntry(gauntlet.Usual(totem.Kind), "")
		e.text = duelview.PowerWords(gauntlet.Usual(totem.Kind))
		totems = append(totems, e)
	}
	layoutTray(f, room.CutLeft(room.W*startersShare, ui.TightGap), "new-starter", "New starters", starters)
	layoutTray(f, room, "new-totem", "New totems on offer", totems)
}

// layoutTray lays out the pictures of some entries under a caption, each with its text as its hint.
func layoutTray(f *ui.Frame, room geom.Rect, id, caption string, entries []entry) {
	const captionHeight, leastInRow, mostSize = 22, 2, 60
	f.Slab(room, f.Theme.Well)
	f.Text(room.CutTop(captionHeight, 0), caption, f.Bold(ui.CaptionText).Center().In(f.Theme.Accent))
	columns := max((len(entries)+1)/2, leastInRow)
	rows := (len(entries) + columns - 1) / columns
	room = room.Inset(ui.TightGap, 2).Limit(room.W, float64(rows)*mostSize)
	for i, e := range entries {
		box := room.Cell(i, columns, rows, 0)
		f.Add(ui.Control{ID: id + "-" + strconv.Itoa(i+1), Role: ui.RoleImage, Look: ui.Bare, Box: box, Name: e.text, Hint: e.text})
		e.picture(f, box)
	}
}

// openFights lists the run's fights, each of which opens as a replay.
func (s *endingScene) openFights() {
	var entries []entry
	for i, fight := range s.run.Fights {
		e := entry{title: fmt.Sprintf("%d. Against %s", i+1, fight.Rival.Name()), text: "The run ended here."}
		if fight.Won() {
			e.text = fmt.Sprintf("Won, for %d points.", fight.Points)
		}
		e.picture = maskPicture(stage.Figure{Name: fight.Rival.Team[0].Name, Tribe: stage.TribeOf(gauntlet.RivalSide)})
		if fight.Rival.Boss != "" {
			e.picture = bossPicture(fight.Rival.Boss, paint.Clear)
		}
		e.press = func() { fightMode{journey: s.journey, index: i}.watch(s.backToFights) }
		entries = append(entries, e)
	}
	s.openEntries("Watch a fight", entries)
}

func (s *endingScene) backToFights() {
	s.show(s)
	s.openFights()
}

func maskPicture(figure stage.Figure) func(*ui.Frame, geom.Rect) {
	return func(f *ui.Frame, box geom.Rect) { duelview.DrawMask(f, box, figure) }
}
