package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"tournament-duel/internal/extras/campus"
)

// TestTour leaves a picture of every screen, at five sizes, in the folder that TOUR names.
func TestTour(t *testing.T) {
	if os.Getenv("TOUR") == "" {
		t.Skip("make tour runs this")
	}
	for name, visit := range map[string]func(*testing.T){
		"loading": tourLoading, "menus": tourMenus, "teams": tourTeams, "moments": tourMoments, "match": tourMatch, "arena": tourArena,
		"gauntlet": tourGauntlet,
		"road":     tourRoad, "puzzle": tourPuzzle, "semester": tourSemester, "campus": tourCampus, "campus-endings": tourCampusEndings,
	} {
		t.Run(name, visit)
	}
}

func tourSizes() []device {
	return []device{{1280, 720, 1, false}, {1920, 1080, 1, false}, {390, 844, 1, false}, {844, 390, 1, false}, {320, 568, 1, false}}
}

// keep saves the picture of a screen at the present size.
func (p *tab) keep(name string) {
	p.t.Helper()
	file := fmt.Sprintf("%s-%dx%d.png", name, p.device.width, p.device.height)
	p.must(os.WriteFile(filepath.Join(os.Getenv("TOUR"), file), p.screenshot(), 0o644))
}

// look presses some controls, and then takes the pictures of a screen.
func (p *tab) look(name string, ids ...string) {
	p.t.Helper()
	p.press(ids...)
	defer p.settle()
	defer p.resize(p.device)
	p.do(chromedp.MouseEvent("mouseMoved", 0, 0)) // so that nothing is lit, and no hint comes up
	for _, size := range tourSizes() {
		p.resize(size)
		p.settle()
		p.settle()
		p.keep(name)
	}
}

func tourLoading(t *testing.T) {
	p := launch(t, laptop(), `fetch = () => new Promise((_, fail) => (window.disconnect = fail));`)
	p.do(chromedp.Navigate(serve(t, builtSite)))
	p.until("window.disconnect")
	p.look("loading")
	eval[any](p, `disconnect(new TypeError("Failed to fetch")) ?? null`)
	p.look("not-loaded")
}

func tourMenus(t *testing.T) {
	p := play(t, laptop(), calm)
	p.look("title")
	p.look("settings", "settings")
	p.look("help", "help")
	p.look("rules", "rules-Advanced")
	for page := 2; page <= 6; page++ {
		p.look(fmt.Sprint("rules-", page), "rules-next")
	}
	p.look("more", "close", "close", "close", "more")
	p.look("classic", "back", "classic")
	p.look("library-empty", "back", "library")
	p.look("paste", "paste")
	p.look("alert", "open")
	p.press("understood", "close", "back")
	p.crash()
	p.look("crash")
	p.press("restart", "learn")
	p.look("lesson-1")
	p.press("lock")
	p.await("retry")
	p.look("lesson-failed")
	p.press("retry")
	for i := range 2 {
		p.press("fighter-1", "fighter-2", "lock", "onward")
		p.await("lock")
		p.look(fmt.Sprint("lesson-", i+2))
	}
	p.press("fighter-1", "fighter-3", "lock")
	p.await("onward")
	p.look("lesson-won")
}

func tourTeams(t *testing.T) {
	p := play(t, laptop(), veteran(), noClipboard)
	p.look("handover", "classic", "opponent-here", "start")
	p.look("setup", "ready")
	p.look("setup-over", "attack-plus", "attack-plus")
	p.look("presets", "undo", "tools", "presets")
	p.look("naming", "preset-Toad", "teams", "keep")
	p.look("teams", "save", "teams")
	p.look("quit", "close", "menu", "quit")
	p.press("confirm", "classic", "opponent-computer", "start", "teams", "keep", "save") // the first is a secret from the other person
	p.look("library-teams", "menu", "quit", "confirm", "library", "tab-Teams")
	p.look("library-team", "team-1")
	p.look("challenge", "challenge")
	p.look("uncopied", "copy-challenge", "uncopied")
	eval[string](p, "location.href = document.activeElement.value")
	p.await("build")
	p.look("team-to-beat")
}

// tourMoments catches what passes in an instant. It starts anew at each size, since the engine cannot resize while time stands still.
func tourMoments(t *testing.T) {
	for _, size := range tourSizes() {
		t.Run(fmt.Sprint(size.width), func(t *testing.T) {
			p := play(t, size, taught(), stored("settings", `{"warnedOfLoss":true}`), steppedClock)
			p.press("versus")
			p.advance(720)
			p.press("quick")
			p.advance(480)
			p.keep("order")
			p.press("lock")
			p.advanceToSecondDuel()
			p.keep("battle")

			p = play(t, size, calm, `
				const nextFrame = requestAnimationFrame;
				requestAnimationFrame = (frame) => document.body?.textContent.includes("setting the puzzle") || nextFrame(frame);`)
			p.press("daily")
			p.hit(p.middle("puzzle"))
			p.expect("setting the puzzle")
			p.keep("puzzle-setter")
		})
	}
}

func tourMatch(t *testing.T) {
	p := play(t, laptop(), veteran())
	p.press("versus", "quick", "lock")
	p.await("lock")
	p.look("order-second")
	p.look("duel", "lane-1")
	p.press("close")
	p.look("log", "log")
	p.press("close", "menu", "quit", "confirm", "classic", "start")
	p.playOut("got-it", "field", "lock", "decline")
	p.look("upgrade")
	p.press("hint")
	p.await("follow")
	p.look("hint")
	p.look("menu", "follow", "menu")
	p.look("plans", "plans")
	p.press("close")
	p.playOut("got-it", "buy-attack", "autoplay")
	p.look("order-late")
	p.look("autoplay", "autoplay")
	p.press("finish")
	p.await("rematch")
	p.look("result")
	p.look("share", "share")
	p.press("close", "review")
	p.await("try")
	p.look("review")
	p.look("replay", "back", "watch", "play")
	p.look("take-over", "play-on")
	p.look("library", "close", "back", "back", "library")
	p.look("library-match", "match-1")
	p.look("delete", "delete")
}

func tourArena(t *testing.T) {
	p := play(t, laptop(), veteran())
	p.press("classic", "rules-Arena", "start")
	p.await("hint")
	p.look("draft")
	p.playOut("follow", "hint", "advice")
	p.await("advice")
	p.look("call")
}

func tourGauntlet(t *testing.T) {
	p := play(t, laptop(), veteran())
	p.look("gauntlet", "gauntlet")
	p.open(shortRun(t).Link(serve(t, builtSite))) // whose first fight is won with no change of order
	p.look("gauntlet-starters", "accept", "offer-1", "offer-2", "offer-3")
	p.look("gauntlet-order", "rival-2", "challenge")
	p.playOut("lock", "rival-1")
	p.look("gauntlet-market")
	p.look("gauntlet-ending", "menu", "abandon", "confirm")
	p.look("gauntlet-collection", "back", "collection")
}

func tourRoad(t *testing.T) {
	p := play(t, laptop(), veteran())
	p.look("road", "classic", "road")
	p.look("greeting", "rival-pim")
	p.press("challenge", "build", "hp")
	p.keys("1")
	p.press("tools", "copy", "field", "autoplay", "finish")
	p.await("retry")
	p.look("road-lost")
	p.press("back", "rival-pim", "challenge")
	p.beatPim()
	p.look("road-won")
}

func tourPuzzle(t *testing.T) {
	p, daily := playOnPuzzleDay(t, laptop())
	p.look("daily", "daily")
	p.press("puzzle")
	p.await("advice")
	p.look("puzzle")
	p.attempt(&daily, daily.Solution()...)
	p.await("share-daily")
	p.look("puzzle-solved")
}

func tourSemester(t *testing.T) {
	p := play(t, laptop(), calm)
	p.look("semester-worlds", "more", "semester")
	p.look("semester-rules", "rules")
	p.look("semester-random", "close", "random")
	p.press("close", "events", "reading-week")
	p.keys("3299")
	p.look("semester-term")
	p.look("semester-anew", "menu", "worlds", "finals")
	p.press("cancel", "continue")
	p.keys("0")
	p.look("semester-cheats")
	p.look("semester-summons", "cheat-m")
	p.press("close", "close")
	p.keys("331143233")
	p.await("again")
	p.look("semester-report")
}

func tourCampus(t *testing.T) {
	p := play(t, laptop(), calm)
	p.storeCampusGame("great-court", func(o *campus.SavedObject, _ bool) {
		if slices.Contains([]string{"stick-of-chalk", "fork-bomb", "deadline"}, o.Name) {
			o.In = "Ada"
		} else if o.Name != campus.Diploma {
			o.In = "great-court"
		}
	})
	p.look("campus-start", "more", "campus")
	p.look("campus-anew", "begin")
	p.look("campus-rules", "cancel", "rules")
	p.look("campus-room", "close", "continue")
	p.look("campus-map", "map")
	p.look("campus-deity", "deity", "wait")
	p.press("deity")
	p.resize(phone()) // which has no room to show everyone
	p.reload()
	p.look("campus-crowd", "more", "campus", "continue", "crowd")
	p.look("campus-person", "person-suzy")
	p.reload()
	p.look("campus-floor", "more", "campus", "continue", "floor")
	p.reload()
	p.look("campus-bag", "more", "campus", "continue", "me")
	p.look("campus-held", "held-deadline")
	p.reload()
	p.look("campus-log", "more", "campus", "continue", "wait", "log")
}

func tourCampusEndings(t *testing.T) {
	p := play(t, laptop(), calm)
	ending := func(name, start string, arrange func(*campus.SavedObject, bool), ids ...string) {
		p.storeCampusGame(start, arrange)
		p.press(append([]string{"more", "campus", "continue"}, ids...)...)
		p.await("again")
		p.look(name)
	}
	ending("campus-graduated", "great-court", readyToGraduate, "go-up")
	ending("campus-died", "gym", func(o *campus.SavedObject, other bool) {
		switch lateGame(o, other); o.Name {
		case "Ada":
			o.State = json.RawMessage(`{"Health":1,"Lives":1}`)
		case "fork-bomb":
			o.In, o.State = "library", json.RawMessage(`{"Armed":true}`)
		}
	}, "go-east")
	ending("campus-doomed", "gym", func(o *campus.SavedObject, other bool) {
		switch lateGame(o, other); o.Name {
		case campus.Professor:
			o.In, o.State = "gym", json.RawMessage(`{"Health":1,"Lives":1}`)
		case "stick-of-chalk":
			o.In = "Ada"
		}
	}, "person-prof-yuret", "hit")
}
