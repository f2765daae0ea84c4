package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"tournament-duel/internal/campus"
)

// TestTour leaves a picture of every screen, at five sizes, in the folder that TOUR names.
func TestTour(t *testing.T) {
	if os.Getenv("TOUR") == "" {
		t.Skip("make tour runs this")
	}
	for name, visit := range map[string]func(*testing.T){
		"loading": tourLoading, "menus": tourMenus, "teams": tourTeams, "battle": tourBattle, "match": tourMatch, "arena": tourArena,
		"road": tourRoad, "puzzle": tourPuzzle, "semester": tourSemester, "campus": tourCampus, "campus-endings": tourCampusEndings,
	} {
		t.Run(name, visit)
	}
}

// look presses some controls, and then takes the pictures of a screen.
func (p *tab) look(name string, ids ...string) {
	p.t.Helper()
	p.press(ids...)
	defer p.settle()
	defer p.resize(p.device)
	p.do(chromedp.MouseEvent("mouseMoved", 0, 0)) // so that nothing is lit, and no hint comes up
	for _, size := range [][2]int64{{1280, 720}, {1920, 1080}, {390, 844}, {844, 390}, {320, 568}} {
		p.resize(device{size[0], size[1], 1, false})
		p.settle()
		p.settle()
		p.must(os.WriteFile(filepath.Join(os.Getenv("TOUR"), fmt.Sprintf("%s-%dx%d.png", name, size[0], size[1])), p.screenshot(), 0o644))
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
	p.look("help", "close", "help")
	p.look("rules", "rules-Advanced")
	p.look("more", "close", "close", "more")
	p.look("new", "back", "new")
	p.look("library-empty", "back", "library")
	p.look("paste", "paste")
	p.look("alert", "open")
	p.press("understood", "close", "back")
	p.crash()
	p.look("crash")
	p.press("restart", "learn")
	p.await("got-it")
	p.look("lesson")
}

func tourTeams(t *testing.T) {
	p := play(t, laptop(), veteran(), noClipboard)
	p.look("handover", "new", "leader-Tide-back", "leader-Tide-back", "start")
	p.look("setup", "ready")
	p.look("presets", "presets")
	p.look("naming", "preset-Toad", "teams", "keep")
	p.look("teams", "save", "teams")
	p.look("quit", "close", "menu", "quit")
	p.look("library-teams", "confirm", "library", "tab-Teams")
	p.look("library-team", "team-1")
	p.look("challenge", "challenge")
	p.look("uncopied", "copy-challenge", "uncopied")
	eval[string](p, "location.href = document.activeElement.value")
	p.await("build")
	p.look("team-to-beat")
}

func tourBattle(t *testing.T) {
	p := play(t, laptop(), steppedClock)
	p.press("quick")
	p.advance(400)
	p.look("order")
	p.press("lock")
	p.advance(2560)
	p.advance(130)
	p.look("battle")
}

func tourMatch(t *testing.T) {
	p := play(t, laptop(), veteran())
	p.press("quick", "lock")
	p.await("next")
	p.look("round-over")
	p.look("log", "log")
	p.press("close")
	p.playOut("next", "lock", "decline")
	p.look("upgrade")
	p.press("hint")
	p.await("follow")
	p.look("hint")
	p.look("menu", "follow", "menu")
	p.look("plans", "plans")
	p.press("close")
	p.playOut("next", "buy-attack", "finish")
	p.press("finish", "confirm")
	p.await("rematch")
	p.look("result")
	p.look("share", "share")
	p.press("close", "review")
	p.await("point-All")
	p.look("review")
	p.look("replay", "back", "watch", "play")
	p.look("take-over", "play-on")
	p.look("library", "close", "back", "back", "library")
	p.look("library-match", "match-1")
}

func tourArena(t *testing.T) {
	p := play(t, laptop(), veteran())
	p.press("new", "rules-Arena", "start")
	p.await("hint")
	p.look("draft")
	p.playOut("follow", "hint", "fight")
	p.press("fight")
	p.await("advice")
	p.look("call")
	p.press("menu", "quit", "confirm", "new", "rules-Arena", "leader-Tide-back", "leader-Tide-back", "leader-Ember-back", "start")
	p.look("waiting", "recruit-1")
}

func tourRoad(t *testing.T) {
	p := play(t, laptop(), veteran())
	p.look("road", "road")
	p.look("greeting", "rival-pim")
	p.press("challenge", "build", "hp")
	p.keys("1")
	p.press("copy", "field", "finish", "confirm")
	p.await("retry")
	p.look("road-lost")
	p.press("back", "rival-pim", "challenge")
	p.beatPim()
	p.look("road-won")
}

func tourPuzzle(t *testing.T) {
	p, daily := playOnPuzzleDay(t, laptop())
	p.look("puzzles", "puzzles")
	p.press("daily")
	p.await("advice")
	p.look("puzzle")
	p.attempt(&daily, daily.Greedy)
	p.await("answer")
	p.look("puzzle-failed")
	p.press("retry")
	p.attempt(&daily, daily.Solution)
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
	p.storeCampusGame("great-court", func(o *campus.SavedObject, other bool) {
		if slices.Contains([]string{"stick-of-chalk", "fork-bomb", "deadline"}, o.Name) {
			o.In = "Ada"
		} else if other || o.Name == campus.Donation {
			o.In = "great-court"
		}
	})
	p.look("campus-start", "more", "campus")
	p.look("campus-rules", "rules")
	p.look("campus-room", "close", "continue")
	p.look("campus-map", "map")
	p.resize(phone()) // which has no room to show everyone
	p.reload()
	p.look("campus-crowd", "more", "campus", "continue", "crowd")
	p.look("campus-person", "person-suzy")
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
		p.reload()
		p.press(append([]string{"more", "campus", "continue"}, ids...)...)
		p.await("again")
		p.look(name)
	}
	ending("campus-graduated", "great-court", func(o *campus.SavedObject, other bool) {
		if lateGame(o, other); o.Name == campus.Diploma {
			o.In = "Ada"
		}
	}, "go-up")
	ending("campus-doomed", "gym", func(o *campus.SavedObject, other bool) {
		switch lateGame(o, other); o.Name {
		case campus.Professor:
			o.In, o.State = "gym", json.RawMessage(`{"Health":1,"Lives":1}`)
		case "stick-of-chalk":
			o.In = "Ada"
		}
	}, "person-prof-yuret", "hit")
}
