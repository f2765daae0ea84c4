package scenetest

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/sound"
)

// A Platform stands in for the page and the speaker, and keeps what is asked of them.
type Platform struct {
	// Announced is all that was ever said, and LiveRegion what has not been cleared.
	Announced, LiveRegion []string
	Played                []sound.Effect
	// Files are those that were saved, by name.
	Files               map[string]string
	Clipboard, Fragment string
	// Shared is the last text that the share sheet got.
	Shared string
	// TitlePrefix is what stands before the game's name on its tab.
	TitlePrefix string
	// Picks and Pleas count the times that a file was asked for, and that the saves be kept.
	Picks, Pleas int
	// Phone gives the platform a share sheet and a silent mode. Framed leaves it no address.
	Phone, Framed bool

	fullscreen bool
	clock      float64
}

// Announce keeps the text.
func (p *Platform) Announce(text string) {
	p.Announced = append(p.Announced, text)
	p.LiveRegion = append(p.LiveRegion, text)
}

// ClearAnnouncements empties the live region.
func (p *Platform) ClearAnnouncements() { p.LiveRegion = nil }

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

// SavePicture keeps an empty file.
func (p *Platform) SavePicture(name string, _ geom.Rect) { p.Files[name] = "" }

// Copy keeps the text.
func (p *Platform) Copy(text string) { p.Clipboard = text }

// Share keeps the text.
func (p *Platform) Share(text string) { p.Shared = text }

// CanShare reports whether this is a phone.
func (p *Platform) CanShare() bool { return p.Phone }

// HasSilentMode reports whether this is a phone.
func (p *Platform) HasSilentMode() bool { return p.Phone }

// KeepStorage counts the request.
func (p *Platform) KeepStorage() { p.Pleas++ }

// Bookmark keeps the fragment.
func (p *Platform) Bookmark(fragment string) { p.Fragment = fragment }

// Address returns that of an imaginary site, unless the game is framed.
func (p *Platform) Address() string {
	if p.Framed {
		return ""
	}
	return "https://example.org/duel/"
}

// SetTitlePrefix keeps the text.
func (p *Platform) SetTitlePrefix(text string) { p.TitlePrefix = text }

// Waker does nothing, since frames come only when the test asks.
func (p *Platform) Waker(func()) func() { return func() {} }

// Clock moves on at every reading, so that no sound is merged with the last.
func (p *Platform) Clock() (float64, bool) {
	p.clock += FrameTime
	return p.clock, true
}

// Load drops the samples.
func (p *Platform) Load(sound.Effect, []float32) {}

// Start keeps the effect.
func (p *Platform) Start(n sound.Note) { p.Played = append(p.Played, n.Effect) }
