// Package sound synthesizes the game's effects and drum score, and plays them.
package sound

// A Note is one playing of an effect.
type Note struct {
	Effect Effect
	// At is when to start, on the speaker's clock. A time gone by means now.
	At float64
	// Gain and Pitch are 1 for the effect as it was made.
	Gain, Pitch float64
}

// A Speaker is somewhere for sound to go.
type Speaker interface {
	// Clock returns the speaker's time in seconds, and false while it cannot play.
	Clock() (float64, bool)
	Load(effect Effect, samples []float32)
	Start(Note)
}

// A Player plays effects and the score. What it cannot play now it drops,
// so there is never a backlog.
type Player struct {
	// Effects and Music are volumes from 0 to 1.
	Effects, Music float64

	speaker Speaker
	loaded  [effects]bool
	started [effects]float64
	score   score
}

// NewPlayer returns a player with both volumes at zero.
func NewPlayer(speaker Speaker) *Player { return &Player{speaker: speaker} }

// Play starts an effect. Pitch is 1 for the effect as it was made.
func (p *Player) Play(effect Effect, pitch float64) { p.play(effect, 1, pitch) }

// Hit starts the effect of a blow, louder and deeper as its force goes from 0 to 1.
func (p *Player) Hit(effect Effect, force float64) { p.play(effect, 0.55+0.45*force, 1.15-0.35*force) }

func (p *Player) play(effect Effect, gain, pitch float64) {
	const merge = 0.04 // seconds within which repeats would only sound like one loud one
	now, ok := p.speaker.Clock()
	if ok && p.Effects > 0 && now >= p.started[effect] {
		p.started[effect] = now + merge
		p.start(Note{Effect: effect, Gain: gain * p.Effects * p.Effects, Pitch: pitch})
	}
}

// Drum keeps the score going, and must be called every frame for that.
// Tension runs from 0, a slow heartbeat, to 1, every drum at full tilt.
func (p *Player) Drum(rhythm Rhythm, tension float64) {
	if now, ok := p.speaker.Clock(); ok && p.Music > 0 {
		p.score.schedule(now, rhythm, tension, func(n Note) {
			n.Gain *= p.Music * p.Music
			p.start(n)
		})
	}
}

func (p *Player) start(n Note) {
	if !p.loaded[n.Effect] {
		p.loaded[n.Effect] = true
		p.speaker.Load(n.Effect, synthesize(n.Effect))
	}
	p.speaker.Start(n)
}
