package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/tools/site"
)

// timeFrames is a script that keeps the script time, draw calls and uploads of every frame. It needs countDraws.
const timeFrames = `
	window.timed = [];
	const request = requestAnimationFrame, clock = performance.now.bind(performance);
	requestAnimationFrame = (callback) => request((time) => {
		const before = [clock(), draws, uploads];
		callback(time);
		if (draws > before[1]) timed.push({ at: clock(), script: clock() - before[0], draws: draws - before[1], uploads: uploads - before[2] });
	});`

// quickly returns a whole match between two squads, as the simplest leader would play it.
func quickly(t testing.TB, rules duel.Rules, squads [2]roster.Team, seed uint64) record.Record {
	t.Helper()
	r, rng := record.Record{Rules: rules, Levels: [2]bot.Level{record.Person, bot.Warrior}, Built: squads}, rand.New(rand.NewPCG(seed, 1))
	m, err := r.Replay(nil)
	for err == nil && m.Next().Phase != duel.Over {
		view := m.View(m.Next().Side)
		choice := bot.Quick(&view, rng)
		r.Note(&m, choice)
		err = m.Advance(choice)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func presetSquads() [2]roster.Team {
	return [2]roster.Team{roster.ReadyTeams()[0].Team, roster.ReadyTeams()[1].Team}
}

func replayLink(site string, r record.Record) string {
	return record.Link{Purpose: record.Replay, Record: r}.At(site)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// serveEmpty hosts the least Ebitengine program in the game's place.
func serveEmpty(b *testing.B) string {
	program, err := site.Compile("./testdata/empty", site.Settings{})
	if err != nil {
		b.Fatal(err)
	}
	dir := variant(b, nil)
	if err := site.WriteProgram(dir, program, quickBrotli); err != nil {
		b.Fatal(err)
	}
	return serve(b, func() string { return dir })
}

// BenchmarkBattleFrames watches a match with an upgrade before every duel, at
// double speed so that effects overlap. The first viewing fills the atlas.
//
// With no GPU, filling pixels takes the same cores as the script. A quarter of
// the resolution has the same scene, and much less of that in the way.
func BenchmarkBattleFrames(b *testing.B) {
	for _, ratio := range []float64{1, 0.25} {
		b.Run(fmt.Sprint("ratio=", ratio), func(b *testing.B) { watchBattle(b, ratio) })
	}
}

func watchBattle(b *testing.B, ratio float64) {
	p := launch(b, device{1280, 720, ratio, false}, countDraws, timeFrames, stored("settings", `{"speed":2}`))
	p.do(chromedp.Navigate(serveEmpty(b)))
	p.until("timed.length > 100")
	scripts, cpu := p.timeUntil(`new Promise((done) => setInterval(() => timed.length > 300 && done(), 500))`)
	b.ReportMetric(median(scripts), "empty-ms/frame")
	b.ReportMetric(cpu, "empty-cpu-ms/frame")

	p.open(replayLink(serve(b, builtSite), quickly(b, duel.Rules{Set: duel.Advanced, Coins: duel.UpgradeCost}, presetSquads(), 1)))
	ended := `new Promise((done) => new MutationObserver(() => ` + control("play") + `.textContent === "Play" && done())
		.observe(` + control("play") + `, { childList: true }))`
	p.timeUntil(ended)
	p.press("play")
	scripts, cpu = p.timeUntil(ended)
	b.ReportMetric(median(scripts), "ms/frame")
	b.ReportMetric(cpu, "cpu-ms/frame")
	b.ReportMetric(scripts[len(scripts)*95/100], "p95-ms/frame")
	b.ReportMetric(float64(len(scripts)), "frames")
	b.ReportMetric(slices.Max(eval[[]float64](p, "timed.map((f) => f.draws)")), "most-draws/frame")
	b.ReportMetric(eval[float64](p, "timed.filter((f) => f.uploads).length"), "frames-that-rasterize")
}

// timeUntil waits for a promise, which keeps the driver's polling out of the frames. It returns each
// frame's script time, in order of length, and the mean time for which scripts really had a core.
func (p *tab) timeUntil(promise string) (scripts []float64, cpu float64) {
	call(p, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	defer call(p, performance.Disable, cdp.Empty{})
	spent := func() float64 {
		metrics := call(p, performance.GetMetrics, cdp.Empty{}).Metrics
		return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "ScriptDuration" })].Value
	}
	before := spent()
	eval[any](p, "timed.length = 0, "+promise)
	seconds := spent() - before
	scripts = slices.Sorted(slices.Values(eval[[]float64](p, "timed.map((f) => f.script)")))
	return scripts, 1000 * seconds / float64(len(scripts))
}

// BenchmarkMemory watches every blow of 500 rounds, on a clock that runs fast.
func BenchmarkMemory(b *testing.B) {
	squads := presetSquads()
	for side := range squads {
		for slot := range squads[side] {
			squads[side][slot].Stats = duel.Stats{HP: duel.Budget}
		}
	}
	p := launch(b, device{320, 568, 1, false}, stored("settings", `{"speed":8}`), `
		const now = performance.now.bind(performance), instantiate = WebAssembly.instantiate;
		performance.now = () => 10 * now();
		WebAssembly.instantiate = async (...args) => (window.program = await instantiate(...args));`)
	p.open(replayLink(serve(b, builtSite), quickly(b, duel.Basic.Rules(), squads, 1)))
	for _, round := range []int{100, 200, 300, 400, 500} {
		p.until(fmt.Sprintf("%s.ariaValueNow >= %d", control("round"), round))
		call(p, heapprofiler.CollectGarbage, cdp.Empty{})
		bytes := eval[float64](p, "program.exports.mem.buffer.byteLength") + call(p, runtime.GetHeapUsage, cdp.Empty{}).UsedSize
		b.ReportMetric(bytes/1e6, fmt.Sprint("MB-at-round-", round))
	}
}

// BenchmarkStart loads each program in a new browser, turn and turn about.
func BenchmarkStart(b *testing.B) {
	var times [2][]float64
	sites := [2]string{serveEmpty(b), serve(b, builtSite)}
	for range 7 {
		for i, site := range sites {
			p := launch(b, laptop(), countDraws, timeFrames)
			p.do(chromedp.Navigate(site))
			// The game draws nothing before its title, whose controls are in place by then.
			times[i] = append(times[i], eval[float64](p, "new Promise((done) => setInterval(() => timed.length && done(timed[0].at), 200))"))
			p.must(chromedp.Cancel(p.ctx))
		}
	}
	b.ReportMetric(median(times[0]), "ms-to-empty-frame")
	b.ReportMetric(median(times[1]), "ms-to-title")
	b.ReportMetric(median(times[1])/median(times[0]), "ratio")
}

// BenchmarkThinking times a hint at the opening of an Arena match, which is the
// chief's whole search, and the review of ten rounds. Frames go on meanwhile.
func BenchmarkThinking(b *testing.B) {
	p, site := launch(b, phone(), stored("bests", `{"arena-lesson":1}`)), serve(b, builtSite)
	p.open(site)
	p.press("classic", "rules-Arena", "start")
	p.playOut("follow", "hint", "advice")
	p.await("advice")
	b.ReportMetric(p.millisecondsFrom("hint", "follow"), "ms/hint")

	eval[string](p, "location.href = "+quote(replayLink(site, tenRounds(b))))
	b.ReportMetric(p.millisecondsFrom("review", "try"), "ms/review")
}

// BenchmarkMasksOrder times the chief's slowest order, the first of a match, by asking for it as a hint.
func BenchmarkMasksOrder(b *testing.B) {
	p := launch(b, phone(), taught(), stored("settings", `{"warnedOfLoss":true}`))
	p.open(serve(b, builtSite))
	p.press("versus", "quick")
	p.await("advice")
	b.ReportMetric(p.millisecondsFrom("hint", "follow"), "ms/order")
}

// BenchmarkMasksReview times the reviews of seven dealt matches, to their first stories.
func BenchmarkMasksReview(b *testing.B) {
	p, site := launch(b, phone(), veteran()), serve(b, builtSite)
	p.open(site)
	var times []float64
	for seed := range uint64(7) {
		eval[string](p, "location.href = "+quote(replayLink(site, quickly(b, duel.Masks.Rules(), bot.FairDeal(seed), seed))))
		times = append(times, p.millisecondsFrom("review", "try"))
	}
	b.ReportMetric(median(times), "ms/median")
	b.ReportMetric(slices.Max(times), "ms/slowest")
}

// millisecondsFrom presses a button, and returns the time until another control can be used.
func (p *player) millisecondsFrom(button, outcome string) float64 {
	at := p.middle(button)
	eval[any](p, `void (window.took = new Promise((done) => addEventListener("pointerup", ({ timeStamp }) =>
		new MutationObserver(() => `+usable(outcome)+` && done(performance.now() - timeStamp))
			.observe(document.body, { subtree: true, childList: true, attributes: true }), { once: true })))`)
	p.hit(at)
	return eval[float64](p, "took")
}

// tenRounds returns the first match of ready-made teams that lasts so long.
func tenRounds(t testing.TB) record.Record {
	for seed := uint64(0); ; seed++ {
		r := quickly(t, duel.Advanced.Rules(), presetSquads(), seed)
		if end, _ := r.Replay(nil); end.Round() == 10 {
			return r
		}
	}
}

// BenchmarkLibrary starts the game on few and on many stored matches, turn and turn about, and goes to the
// Library and back. The matches are finished, and stored as the first release did, so the first start migrates them.
func BenchmarkLibrary(b *testing.B) {
	site, sizes := serve(b, builtSite), []int{10, 5000}
	item := quote(map[string]any{"version": 1, "saved": 0, "value": map[string]any{"record": tenRounds(b), "seed": "7"}})
	times := map[string][]float64{}
	for range 7 {
		for _, size := range sizes {
			note := func(what string, milliseconds float64) {
				times[fmt.Sprint(what, size)] = append(times[fmt.Sprint(what, size)], milliseconds)
			}
			p := launch(b, phone(), veteran(), countDraws, timeFrames, timePresses)
			p.do(chromedp.Navigate(site + "logo.svg"))
			eval[any](p, fmt.Sprintf(`for (let i = 0; i < %d; i++) localStorage["tournament-duel/match." + i] = %s.replace(":0,", ":" + (1.7e12 + i * 7919 %% 5003) + ",").replace('"7"', '"' + i + '"')`, size, quote(item)))
			p.open(site)
			note("migration", eval[float64](p, "timed[0].at"))
			p.reload()
			note("start", eval[float64](p, "timed[0].at"))
			for range 5 {
				p.press("library")
				note("library", eval[float64](p, "pressTook"))
				p.press("back")
				note("title", eval[float64](p, "pressTook"))
			}
			p.must(chromedp.Cancel(p.ctx))
		}
	}
	for _, what := range []string{"migration", "start", "library", "title"} {
		few, many := median(times[fmt.Sprint(what, sizes[0])]), median(times[fmt.Sprint(what, sizes[1])])
		b.ReportMetric(few, what+"-ms-few")
		b.ReportMetric(many, what+"-ms-many")
		b.ReportMetric(many/few, what+"-ratio")
	}
}

// timePresses is a script that keeps the milliseconds from the last release to the end of the frame that shows its result.
const timePresses = `addEventListener("pointerup", () => {
	const began = performance.now();
	window.pressTook = new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now() - began))));
}, true);`
