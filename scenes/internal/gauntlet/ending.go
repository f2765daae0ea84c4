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
	bestRound string
	age       float64
}

func showEnding(j *journey) {
	s := &endingScene{journey: j, bestRound: bestRoundWords(j.run), age: countTime}
	if !j.save.Value.Closed {
		j.save.Value.Closed = true
		j.save.Write()
		s.age = 0
		j.app.Sound.Play(sound.Gong, 1)
		if j.run.Phase == gauntlet.Won {
			j.app.Sound.Play(sound.Victory, 1)
		}
	}
	j.show(s)
}

// outcomeWords says in a few words how a run stands.
func outcomeWords(run *gauntlet.Run) string {
	switch run.Phase {
	case gauntlet.Won:
		return "Champions!"
	case gauntlet.Lost:
		return fmt.Sprintf("Fallen in fight %d", len(run.Fights))
	case gauntlet.Abandoned:
		return "Turned back"
	}
	return fmt.Sprintf("At fight %d", run.Cleared()+1)
}

// termsWords names a run's day, or else its tier.
func termsWords(terms gauntlet.Terms) string {
	if terms.Day != 0 {
		return "Daily run of " + terms.Day.String()
	}
	return fmt.Sprintf("Tier %d", terms.Tier)
}

func resultWords(run *gauntlet.Run) string {
	return fmt.Sprintf("%s: %d of %d fights won, for %d points.", termsWords(run.Terms), run.Cleared(), gauntlet.Length, run.Score())
}

func bestRoundWords(run *gauntlet.Run) string {
	round, ok := run.BestRound()
	if !ok {
		return ""
	}
	rival := run.Fights[round.Fight].Rival.Name()
	if round.Felled == 0 {
		return fmt.Sprintf("Best round: %d damage, in round %d against %s.", round.Damage, round.Number, rival)
	}
	return fmt.Sprintf("Best round: %d felled and %d damage, in round %d against %s.", round.Felled, round.Damage, round.Number, rival)
}

func (s *endingScene) Update(dt float64) { s.age += dt }

func (s *endingScene) Layout(f *ui.Frame) {
	panel := fitting(panelRoom(f), func(d detail) ui.Block { return f.PanelBlock(f.Theme.Accent, s.panelBlock(f, d)) })
	room, box := splitForPanel(f, panel)
	paintPortrait(f, s.run, room)
	s.app.Header(f, shell.Header{Title: outcomeWords(s.run), Back: func() { ShowCamp(s.app) }, Buttons: []ui.Control{s.teamButton()}})
	panel.Center(box)
}

func (s *endingScene) panelBlock(f *ui.Frame, d detail) ui.Block {
	line := f.Regular(ui.CaptionText).Center()
	buttons := []ui.Control{
		{ID: "fights", Label: "Fights", Disabled: len(s.run.Fights) == 0, Press: s.openFights},
		{ID: "share", Label: "Share", Press: s.openShare},
	}
	unlocked := s.unlockedEntries()
	var shown []ui.Block
	if d == full {
		for i, e := range unlocked {
			shown = append(shown, well(f, e.shown(f, numbered("unlocked", i))))
		}
	} else if len(unlocked) > 0 {
		buttons = append(buttons, ui.Control{ID: "unlocked", Label: "Unlocked!", Press: func() { s.openEntries("Unlocked", unlocked) }})
	}
	return ui.Stack(ui.Gap,
		s.scoreBlock(f),
		ui.Stack(ui.TightGap,
			f.TextBlock(s.newsWords(), f.Bold(ui.BodyText).Center().In(f.Theme.Accent)),
			f.TextBlock(s.standingWords(), line),
			onlyIf(d > bare, f.TextBlock(s.victorWords(), line)),
			onlyIf(d > bare, f.TextBlock(s.bestRound, line)),
		),
		ui.Stack(ui.TightGap, shown...),
		onlyIf(d > bare, goalBlock(f, s.unlocks, s.comingGoalWords)),
		f.ButtonRow(buttons...),
		f.ButtonRow(s.againButton()),
	)
}

// comingGoalWords owns up to a goal that this run has met too, since a run earns only one unlock.
func (s *endingScene) comingGoalWords(deed string) string {
	if s.goalMet {
		return paint.Inline("lock") + " Each run earns one unlock. For the next, do this again: " + deed
	}
	return nextGoalWords(deed)
}

// scoreBlock returns the score, beside its rank.
func (s *endingScene) scoreBlock(f *ui.Frame) ui.Block {
	shown := s.run.Score()
	if s.age < countTime && !f.ReducedMotion {
		shown = int(float64(shown) * geom.EaseOut(s.age/countTime))
		f.Animate()
	}
	rank := s.run.Rank()
	describe := func(box geom.Rect) {
		f.Describe("score", box, fmt.Sprintf("Score: %d. Rank: %s, %d of %d stars", s.run.Score(), rank.Title, rank.Stars, gauntlet.MaxStars))
	}
	return ui.Framed(0, describe, ui.Columns(ui.Gap,
		f.LabelBlock(strconv.Itoa(shown), ui.Carved(1.8*f.Size(ui.StarText)).Center().In(f.Theme.Accent)),
		f.LabelBlock(starWords(rank)+"\n"+rank.Title, f.Bold(ui.LeadText).Center()),
	))
}

func starWords(rank gauntlet.Rank) string {
	return paint.Tint(stage.CoinColor, strings.Repeat(paint.Inline("star"), rank.Stars)+strings.Repeat(paint.Inline("unearned"), gauntlet.MaxStars-rank.Stars))
}

// standingWords says what was played, and how far off the next rank is.
func (s *endingScene) standingWords() string {
	words := termsWords(s.run.Terms) + "."
	if stars := s.run.Rank().Stars; stars < gauntlet.MaxStars {
		next := s.run.Tier.Ranks()[stars+1]
		words += fmt.Sprintf(" The rank of %s begins at %d.", next.Title, next.From)
	}
	return words
}

// victorWords names the rival that ended a run. A boss has the last word.
func (s *endingScene) victorWords() string {
	if s.run.Phase != gauntlet.Lost {
		return ""
	}
	rival := s.run.LastFight().Rival
	words := "Beaten by " + duelview.InColorOf(gauntlet.RivalSide, rival.Name()) + "."
	if boss, ok := gauntlet.BossOf(rival.Boss); ok {
		return words + " " + quoted(boss.Voice.Winning)
	}
	idea, advice := ideaOf(rival)
	return strings.TrimSpace(words + " " + idea + " " + advice)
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
	if s.save.Value.News.Best {
		news = append(news, "Your best at this tier!")
	}
	return strings.Join(news, " ")
}

// unlockedEntries returns the totems and the tier that the run has unlocked.
func (s *endingScene) unlockedEntries() []entry {
	var entries []entry
	news := s.save.Value.News
	goal, _ := (news.Unlocked - 1).Next()
	for _, totem := range goal.Totems {
		e := powerEntry(totem.Kind.Usual())
		e.title = "New totem: " + e.title
		entries = append(entries, e)
	}
	if tier := news.Opened(); tier != 0 {
		entries = append(entries, entry{picture: tokenPicture("flag", stage.CoinColor), title: fmt.Sprintf("Tier %d is open", tier), text: tierRules(tier)})
	}
	return entries
}

// againButton starts a new run, at the tier that this one has opened if it has.
func (s *endingScene) againButton() ui.Control {
	again := ui.Control{ID: "again", Look: ui.Primary, Label: "Run again", Default: true, Deliberate: true}
	tier := s.run.Tier
	if opened := s.save.Value.News.Opened(); opened != 0 {
		tier = opened
		again.Label = fmt.Sprintf("Run tier %d", tier)
	}
	again.Press = func() { beginAt(s.app, min(tier, progress.Load(s.app.Store).OpenTier())) }
	return again
}

// paintPortrait has champions dance under the crown, a beaten team lie where it fell, and one that turned back stand.
func paintPortrait(f *ui.Frame, run *gauntlet.Run, room geom.Rect) {
	team := figuresOf(run, run.Team, gauntlet.PlayerSide)
	if len(team) > 0 {
		f.Describe("portrait", room, "Your team: "+teamWords(run.Team))
	}
	const totemSize = 36
	row := room.CutBottom(totemSize, 0)
	room.CutTop(totemSize/2, 0) // for the crown
	view := stage.Frame(f.Bounds, room)
	land := regionOf(run.Stage()).Land
	switch run.Phase {
	case gauntlet.Won:
		land.Ceremony(f.Canvas, view, f.Ambient(), team, nil, outcomeWords(run))
	case gauntlet.Lost:
		view = stage.Frame(f.Bounds, room.Inset(room.W/7, 0)) // those who lie need more room than those who stand
		land.Defeat(f.Canvas, view, f.Ambient(), team, stage.Idol(run.LastFight().Rival.Boss))
	default:
		scenery := stage.Scenery{View: view, Land: land, Night: 0.6, Clock: f.Ambient()}
		scenery.Portrait(f.Canvas, team)
	}
	layoutTotems(f, row, run.Totems)
}

// layoutTotems lays out totems side by side in the middle of a row, each with its sentence as a hint.
func layoutTotems(f *ui.Frame, row geom.Rect, totems []duel.Power) {
	row = row.Limit(float64(len(totems))*(row.H+ui.Gap), row.H)
	for i, totem := range totems {
		e, box := powerEntry(totem), row.Column(i, len(totems), 0)
		f.Add(ui.Control{ID: numbered("totem", i), Role: ui.RoleImage, Look: ui.Bare, Box: box, Name: e.words(), Hint: e.words()})
		e.picture(f, box)
	}
}

// openFights lists the run's fights, each of which opens as a replay.
func (s *endingScene) openFights() {
	var entries []entry
	for i, fight := range s.run.Fights {
		e := entry{title: fmt.Sprintf("%d. %s", i+1, fight.Rival.Name()), text: "The run ended here."}
		if fight.Won() {
			e.text = fmt.Sprintf("Won, for %d points.", fight.Points)
		}
		e.picture = maskPicture(stage.Figure{Name: fight.Rival.Team[0].Name, Tribe: stage.TribeOf(gauntlet.RivalSide)})
		if fight.Rival.Boss != "" {
			e.picture = bossPicture(fight.Rival.Boss, paint.Clear)
		}
		e.press = func() { s.watchFight(i, s.backToFights) }
		entries = append(entries, e)
	}
	s.openEntries("Watch a fight", entries)
}

func (s *endingScene) backToFights() {
	s.show(s)
	s.openFights()
}
