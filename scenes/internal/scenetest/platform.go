package scenetest

import "tournament-duel/internal/sound"

// A Platform stands in for the page and the speaker, and keeps what is asked of them.
type Platform struct {
	Announced []string
	Played    []sound.Effect
	// Files are those that were saved, by name.
	Files               map[string]string
	Clipboard, Fragment string
	// Picks counts the times that a file was asked for.
	Picks int

	fullscreen bool
	clock      float64
}

// Announce keeps the text.
func (p *Platform) Announce(text string) { p.Announced = append(p.Announced, text) }

// ReducedMotion reports false.
func (p *Platform) ReducedMotion() bool { return false }

// Fullscreen reports what was last set.
func (p *Platform) Fullscreen() (on, supported bool) { return p.fullscreen, true }

// SetFullscreen keeps the setting.
func (p *Platform) SetFullscreen(on bool) { p.fullscreen = on }

// PickFile counts the request.
func (p *Platform) PickFile() { p.Picks++ }

// SaveFile keeps the file.
func (p *Platform) SaveFile(name, text string) { p.Files[name] = text }

// Copy keeps the text.
func (p *Platform) Copy(text string) { p.Clipboard = text }

// Bookmark keeps the fragment.
func (p *Platform) Bookmark(fragment string) { p.Fragment = fragment }

// Address returns that of an imaginary site.
func (p *Platform) Address() string { return "https://example.org/duel/" }

// Clock moves on at every reading, so that no sound is merged with the last.
func (p *Platform) Clock() (float64, bool) {
	p.clock += FrameTime
	return p.clock, true
}

// Load drops the samples.
func (p *Platform) Load(sound.Effect, []float32) {}

// Start keeps the effect.
func (p *Platform) Start(n sound.Note) { p.Played = append(p.Played, n.Effect) }
