package gauntlet

import (
	"slices"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// bossPicture returns the picture of a boss, under a wash.
func bossPicture(key string, wash ui.Color) func(*ui.Frame, geom.Rect) {
	return func(f *ui.Frame, box geom.Rect) { stage.Idol(key).Draw(f.Canvas, box, wash) }
}

// layoutBossPlate lays out the boss who waits at the end of the stage, and its rule. A press shows its team.
func (j *journey) layoutBossPlate(f *ui.Frame, box geom.Rect) {
	boss := j.run.Boss
	words := paint.Tint(f.Theme.Accent, boss.Name()) + " has " + duelview.PowerWords(boss.Powers[0])
	f.Add(ui.Control{ID: "boss", Look: ui.Card, Box: box, Name: "The stage's boss. " + words, Press: func() { j.openRival(boss) }})
	room := box.Inset(ui.Gap, 1)
	const mostPicture = 64
	stage.Idol(boss.Boss).Draw(f.Canvas, room.CutLeft(min(room.H-ui.Gap, mostPicture), ui.Gap), paint.Clear)
	f.Label(room, words, f.Regular(ui.AdviceText))
}

// layoutMeeting lays out a boss face to face: its greeting beside its mask, over its rule.
func (j *journey) layoutMeeting(f *ui.Frame, box geom.Rect, boss gauntlet.Boss) {
	color, _ := stage.Idol(boss.Key).Colors()
	room := f.Panel(box, color)
	rule := duelview.PowerWords(j.run.Boss.Powers[0])
	style := f.Regular(ui.AdviceText).Center()
	f.Text(room.CutBottom(f.TextHeight(rule, style, room.W), ui.TightGap), rule, style)
	layoutSpeech(f, room, boss, boss.Voice.Meeting)
}

// layoutSpeech lays out a boss saying something.
func layoutSpeech(f *ui.Frame, room geom.Rect, boss gauntlet.Boss, words string) {
	entry{picture: bossPicture(boss.Key, paint.Clear), title: boss.Name, text: "“" + words + "”"}.show(f, "speech", room)
}

// speak sounds a boss's voice, each at a pitch of its own.
func (j *journey) speak(boss gauntlet.Boss) {
	pitches := [...]float64{1, 0.7, 2.2, 1.6, 1.3, 0.85}
	place := slices.IndexFunc(gauntlet.Bosses(), func(other gauntlet.Boss) bool { return other.Key == boss.Key })
	j.app.Sound.Play(sound.Growl, pitches[place%len(pitches)])
}
