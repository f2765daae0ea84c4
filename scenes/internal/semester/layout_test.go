package semester

import (
	"strings"
	"testing"

	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/scenetest"
)

func TestLayoutOfTheChoiceOfAWorld(t *testing.T) {
	t.Parallel()
	p := open(t, store.Memory{})
	p.Check("semester-worlds")
	p.Press("rules")
	p.Check("semester-rules")
	p.Press("close", "file")
	p.Check("semester-file")
	p.Press("close", "random")
	p.Type("seed", "99999")
	p.Press("play")
	for !p.Has("again") {
		p.typeKeys("5")
	}
	p.Press("worlds", "events", "reading-week")
	p.typeKeys("3299331143233")
	p.Press("again")
	p.typeKeys("3299331143")
	p.Press("menu", "worlds")
	p.Check("semester-continue")
	p.Press("random")
	p.Type("seed", "99999")
	p.Check("semester-random")
}

func TestLayoutOfATerm(t *testing.T) {
	t.Parallel()
	p := open(t, store.Memory{})
	p.Press("events", "reading-week")
	p.Check("semester-start")
	p.typeKeys("32990t0")
	p.Check("semester-cheats")
	p.typeKeys("m")
	p.Type("row", "3")
	p.Check("semester-summons")
	p.Press("summon")
	p.await("Week 9 of 13")
	p.Expect("has caught you")
	p.Check("semester-caught")
}

func TestLayoutWhileThePavolVisits(t *testing.T) {
	t.Parallel()
	p := open(t, store.Memory{})
	p.Press("midterms")
	for !strings.Contains(p.Words(), "The Pavol manifests") {
		if p.Has("again") {
			p.Press("again")
		}
		p.typeKeys("5")
		p.Wait(0.5)
	}
	p.Wait(2)
	p.Check("semester-pavol")
}

func TestLayoutWithTheLargestScores(t *testing.T) {
	t.Parallel()
	for name, item := range map[string]string{"work": "w", "fun": "f"} {
		p := open(t, store.Memory{})
		p.Press("events")
		p.Drop("full.txt", "S"+strings.Repeat(strings.Repeat(item, 10)+"\n", 10)[1:])
		p.typeKeys("666666666222")
		p.Wait(2)
		p.Check("semester-full-of-" + name)
		p.typeKeys("2")
		p.Press("reading")
		p.Wait(stampTime)
		p.Check("semester-reading-of-" + name)
		p.Press("par-route")
		p.Wait(2)
		p.Check("semester-report-of-" + name)
	}
}

// BenchmarkFrame lays out and paints a term, short of handing it to the GPU.
func BenchmarkFrame(b *testing.B) {
	d := scenetest.New(b, store.Memory{})
	Open(d.Shell)
	d.Press("finals")
	d.Wait(1)
	for b.Loop() {
		d.Surface().Refresh()
		d.Step(d.Viewport, nil, 0)
	}
	b.ReportMetric(float64(len(d.Surface().Canvas().Vertices)), "vertices")
}
