package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// bossPicture returns the great mask of a boss, under a wash.
func bossPicture(key string, wash ui.Color) picture {
	return func(f *ui.Frame, box geom.Rect) { stage.Idol(key).Draw(f.Canvas, box, wash) }
}

func bossName(rival gauntlet.Rival) string { return paint.Tint(stage.CoinColor, rival.Name()) }

func quoted(words string) string { return "“" + words + "”" }

// A bossScene is a giant's entrance, before its fight, or its fall.
type bossScene struct {
	*journey
	rival  gauntlet.Rival
	boss   gauntlet.Boss
	fallen bool
	age    float64
}

// showBoss shows a giant's entrance, or its fall.
func (j *journey) showBoss(rival gauntlet.Rival, fallen bool) {
	boss, _ := gauntlet.BossOf(rival.Boss)
	j.show(&bossScene{journey: j, rival: rival, boss: boss, fallen: fallen})
	pitches := [...]float64{1, 0.7, 1.9, 2.2, 1.6, 1.15, 1.3, 0.85, 0.6}
	place := slices.IndexFunc(gauntlet.Bosses(), func(other gauntlet.Boss) bool { return other.Key == boss.Key })
	j.app.Sound.Play(sound.Growl, pitches[place%len(pitches)])
}

func (s *bossScene) Update(dt float64) { s.age += dt }

func (s *bossScene) Layout(f *ui.Frame) {
	header := shell.Header{Title: s.rival.Name(), Back: s.proceed}
	idea, advice := ideaOf(s.rival)
	speech, scene := s.boss.Voice.Meeting, regionOf(s.boss.Stage).Land.Entrance
	if s.boss.Rule.Effect() == duel.Wounds {
		idea += " Nobody can fall from that."
	}
	lesson := f.TextBlock(idea+"\n"+advice, f.Regular(ui.BodyText).Center())
	buttons := []ui.Control{{ID: "rival", Label: "Its team", Press: func() { s.openRival(s.rival) }}, s.fightButton(0)}
	if s.fallen {
		header = shell.Header{Title: s.rival.Name() + " falls!"}
		speech, scene, lesson = s.boss.Voice.Losing, regionOf(s.boss.Stage).Land.Downfall, ui.Block{}
		buttons = []ui.Control{{ID: "onward", Look: ui.Primary, Label: "Onward", Default: true, Deliberate: true, Press: s.proceed}}
	}
	color, _ := stage.Idol(s.boss.Key).Colors()
	panel := f.PanelBlock(color, ui.Stack(ui.WideGap, f.TextBlock(quoted(speech), f.Bold(ui.LeadText).Center()), lesson, f.ButtonRow(buttons...)))
	ring, box := splitForPanel(f, panel)

	const settled = 2 * stage.EntranceTime
	age := s.age
	if f.ReducedMotion {
		age = settled
	} else if age < settled {
		f.Animate()
	}
	scene(f.Canvas, stage.Frame(f.Bounds, ring), figureOf(s.run, s.rival.Team[0], stage.TribeOf(gauntlet.RivalSide)), age, f.Ambient())
	s.app.Header(f, header)
	panel.Center(box)
}

// panelWidth returns that of the panel which goes with a picture.
func panelWidth(f *ui.Frame) float64 {
	const most, share = 440, 0.55
	if f.Form == ui.Tall {
		return shell.Room(f).W
	}
	return min(most, share*f.Bounds.W)
}

// splitForPanel divides the room into that for a picture, and that for a panel below or beside it.
func splitForPanel(f *ui.Frame, panel ui.Block) (picture, box geom.Rect) {
	picture = shell.Room(f)
	if f.Form == ui.Tall {
		box = picture.CutBottom(min(panel.Height(picture.W), picture.H), ui.Gap)
	} else {
		box = picture.CutRight(panelWidth(f), ui.Gap)
	}
	return picture, box
}

// panelRoom returns the most that such a panel may take, and still leave something of the picture.
func panelRoom(f *ui.Frame) geom.Rect {
	return geom.Rect{W: panelWidth(f), H: shell.Room(f).H * ui.Pick(f, 1, 1, 0.68)}
}
