package e2e

import (
	"fmt"
	"testing"
)

// recordNotes is a script that keeps each note that is played, and the context that played the last.
const recordNotes = `
	window.notes = [];
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (at) {
		window.speaker = this.context;
		notes.push({ ahead: at - speaker.currentTime, loudest: this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)) });
		start.call(this, at);
	};`

func TestSoundStartsWithAGestureAndStopsWhenHidden(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), calm, recordNotes)
	if n := eval[int](p, "notes.length"); n > 0 {
		t.Errorf("%d notes were queued before any gesture", n)
	}
	p.press("versus", "quick")
	p.until(`notes.length > 3 && speaker.state === "running"`)
	if !eval[bool](p, "notes.every((note) => note.ahead < 0.5 && note.loudest > 0.02)") {
		t.Errorf("a note is silent, or part of a backlog: %s", eval[string](p, "JSON.stringify(notes)"))
	}
	for _, hidden := range []bool{true, false} {
		eval[any](p, fmt.Sprintf(`Object.defineProperty(document, "hidden", { value: %v, configurable: true })
			.dispatchEvent(new Event("visibilitychange"))`, hidden))
		p.until(fmt.Sprintf(`(speaker.state === "suspended") === %v`, hidden))
	}
}

func TestSoundComesBackAfterItsContextFreezes(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran(), recordNotes)
	p.press("settings")
	p.until("notes.length > 0 && speaker.currentTime > 0")
	eval[any](p, `void Object.defineProperty(window.frozen = speaker, "currentTime", { value: speaker.currentTime })`)
	eventually(t, "another context plays", func() bool {
		p.press("calm")
		return eval[bool](p, `speaker !== frozen && speaker.state === "running" && notes.at(-1).ahead < 0.5`)
	})
}

func TestSilenceIsExplained(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran(), apple, `Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });`)
	eval[any](p, `dispatchEvent(new Event("gamepadconnected"))`)
	p.expectSaid("needs one click, tap or key")
	p.press("settings", "effects")
	p.expectSaid("Silent mode")
}
