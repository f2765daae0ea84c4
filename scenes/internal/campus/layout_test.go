package campus

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/scenetest"
)

func TestStartAndRulesFit(t *testing.T) {
	d := scenetest.New(t, store.Memory{})
	Open(d.Shell)
	d.Check("start")
	d.Press("rules")
	d.Check("rules")

	d = stage(t, longName, "gym").open(t)
	progress.Load(d.Store).Graduate(campus.Classic, 12345)
	Open(d.Shell)
	d.Press("world-Classic")
	d.Expect("Your best: 12345 ticks")
	d.Check("continue")
}

func TestAGameUnderWayFits(t *testing.T) {
	d := stage(t, "Deniz", "gym").open(t)
	for range 22 {
		d.Press(suggestion(t, d))
	}
	suggestion(t, d)
	d.Check("play")
	d.Press("map")
	d.Check("map")
	d.Press("deity")
	d.Check("deity")
	d.Press("close", "log")
	d.Check("log")
	d.Press("close", "type")
	d.Check("commands")
	command(d, "dance")
	command(d, "help")
	d.Check("help")
	command(d, "say "+strings.Repeat("W", campus.MaxSpeech))
	d.Check("speech")
	d.Press("close")
	d.Check("said")
	d.Press("log")
	d.Check("logged")
}

func TestACrowdedRoomFits(t *testing.T) {
	s := stage(t, longName, "great-court")
	people, things := s.everyone()
	s.put("great-court", people...).put("great-court", things[:14]...).put(longName, things[14:26]...).put("brutus-force", things[26:]...)
	s.put(longName, "chair-of-the-faculty", "deadline").put("brutus-force", campus.Diploma, "umbrella").set("deadline", `"Armed":true,"Countdown":10`)
	s.Tick, s.Deity = 9999, true
	d := s.open(t)
	d.Check("crowd")
	d.Press("person-brutus-force")
	d.Check("person")
	d.Press("take-diploma")
	d.Wait(0.5)
	d.Check("theft")
	d.Viewport = phone()
	for _, sheet := range []string{"crowd", "floor", "bag", "map"} {
		d.Press(sheet)
		d.Check("crowded-" + sheet)
		d.Press("close")
	}
	d.Press("me", "held-deadline")
	d.Check("held")
	d.Press("close", "person-suzy", "hit")
	d.Wait(0.1)
	d.Check("attack")
	d.Wait(0.3)
	d.Check("blow")
}

func TestEveryPlaceFits(t *testing.T) {
	d := scenetest.New(t, store.Memory{})
	for _, site := range campus.Sites() {
		s := stage(t, "Deniz", site.Name)
		for _, other := range campus.Sites() { // so that every sign has its name
			s.Journal.Visits[other.Name] = campus.Visit{Exits: other.Exits}
		}
		library.CampusGames(d.Store).New(library.CampusGame{Game: s.Save}).Write()
		Open(d.Shell)
		d.Press("continue")
		d.Check("place-" + site.Name)
	}
}

func TestEachEndingFits(t *testing.T) {
	won := stage(t, longName, "great-court").alone().put(campus.Stage, campus.Professor, campus.Donation).put(longName, campus.Diploma).open(t)
	won.Press("go-up")
	won.Await("again")
	won.Expect("You graduated!", "That is your best")
	won.Check("graduated")

	died := stage(t, longName, "gym").alone().set(longName, `"Lives":1`).put("library", "fork-bomb").set("fork-bomb", `"Armed":true`).open(t)
	died.Press("go-east")
	died.Await("again")
	died.Expect("You died", "The fork bomb killed you at the Library.")
	died.Check("died")

	doomed := stage(t, "Deniz", "gym").alone().put("gym", campus.Professor).set(campus.Professor, `"Lives":1,"Health":1`).put("Deniz", "stick-of-chalk").open(t)
	doomed.Press("person-prof-yuret", "hit")
	doomed.Await("again")
	doomed.Expect("You killed Professor Yuret with the stick of chalk at the Gym.", "can no longer be won")
	doomed.Check("doomed")

	longest := stage(t, "Deniz", "gym").put(campus.Heaven, campus.Professor).set(campus.Professor,
		`"Health":0,"Lives":0,"KilledBy":{"By":"brutus-force","Weapon":"chair-of-the-faculty","Place":"registrar-office"}`).store(t)
	longest.Press("reading")
	longest.Check("reading")

	for _, d := range []*scenetest.Driver{won, died, doomed} {
		if games := slices.Collect(library.CampusGames(d.Store).Open()); len(games) > 0 {
			t.Error("a finished game can still be continued")
		}
	}
}

func TestWhatHasNoArtOfItsOwnGetsAStandIn(t *testing.T) {
	d := scenetest.New(t, store.Memory{})
	d.Show(ui.Still(func(f *ui.Frame) {
		camera := posterCamera(f.Bounds)
		paintPlace(f, "new-wing", camera)
		costumeOf("night-porter").paint(f, camera, pose{inHand: campus.Sight{Name: "master-key"}})
		f.Text(f.Bounds, landmarkOf("new-wing").title+", "+costumeOf("night-porter").title+", "+thingName("master-key"), ui.Bold(20))
	}))
	d.Expect("new wing, night porter, master key")
}

func TestNoTwoPlacesShareANameOnTheMap(t *testing.T) {
	places := map[string]string{}
	for _, site := range campus.Sites() {
		mark := landmarkOf(site.Name)
		for _, name := range []string{mark.short, mark.brief} {
			if other, taken := places[name]; taken && other != site.Name {
				t.Errorf("%s and %s are both called %s", other, site.Name, name)
			}
			places[name] = site.Name
		}
	}
}
