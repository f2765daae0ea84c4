package scenes

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	campusscreens "tournament-duel/scenes/internal/campus"
	semesterscreens "tournament-duel/scenes/internal/semester"
	"tournament-duel/scenes/internal/versus"
)

// released returns a file that a release's own screens have exported, and the storage that it came from.
func released(t *testing.T, name string) (file string, backend store.Memory) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	var export struct{ Items map[string]json.RawMessage }
	if err := errors.Join(err, json.Unmarshal(data, &export)); err != nil {
		t.Fatal(err)
	}
	backend = store.Memory{}
	for key, item := range export.Items {
		backend[key] = string(item)
	}
	return string(data), backend
}

func (d *player) importFile(text string) {
	d.Home()
	d.Drop("export.json", text)
	d.Await("tab-Teams")
}

func TestEveryKindOfSaveOfRelease24388d1Opens(t *testing.T) {
	t.Parallel()
	file, stored := released(t, "v1-every-kind.json")
	migrated, imported := launch(t, stored), launch(t, store.Memory{})
	imported.importFile("My saves:\n" + file + "Have fun")
	for _, d := range []*player{migrated, imported} {
		d.Home()
		d.Press("continue")
		d.Expect("Round 2")
		d.Home()
		d.Press("library")
		d.Expect("All matches: ", "In round 2", "Ember won in 8", "Ember won in 4", "by link", "With Bo, Arena. They resigned")
		d.Press("tab-Teams")
		d.Expect("Old Guard")
		d.Press("tab-Runs")
		d.Expect("Unfinished", "Won")
		d.Check("library-runs")
		if own := d.Settings(); !own.Muted || own.Name != "Ana" || !progress.Load(d.Store).TierWon(gauntlet.FirstTier) {
			t.Errorf("the settings are %+v, and the bests %v", own, progress.Stored(d.Store).Get())
		}
		if tables := len(library.Tables(d.Store).All()); tables != 2 {
			t.Errorf("there are %d tables", tables)
		}

		semesterscreens.Open(d.Shell)
		d.Press(d.Await("worlds"), "continue")
		d.Expect("of 13")
		campusscreens.Open(d.Shell)
		d.Expect("You died")
		d.Press("change", "continue")
		d.Expect("Tick 2")
	}
	before := maps.Clone(stored)
	opponents, _ := released(t, "v1-opponent.json")
	migrated.importFile(file)
	migrated.importFile(opponents)
	if !maps.Equal(stored, before) {
		t.Errorf("importing the player's own old export and their opponent's has changed\n%v\nto\n%v", before, stored)
	}
}

func TestAMigratedGameIsMarkedAsNewerThanRelease24388d1(t *testing.T) {
	t.Parallel()
	_, stored := released(t, "v1-every-kind.json")
	launch(t, stored)
	for key, text := range stored {
		if shared := key == settings.Key || key == progress.Key; shared != strings.HasPrefix(text, `{"version":1,`) {
			t.Errorf("%s is %.40s", key, text)
		}
	}
}

func TestAnImportKeepsTheSettingsThatWereChosen(t *testing.T) {
	t.Parallel()
	file, _ := released(t, "v1-library.json")
	d := veteran(t)
	d.Press("settings", "mute", "calm", "calm", "close")
	d.importFile(file)
	if own := d.Settings(); !own.Muted || own.ReducedMotion != nil || own.Music != 3 {
		t.Errorf("the settings are %+v", own)
	}
}

// A fillable backend refuses all but removals while it is full.
type fillable struct {
	store.Memory
	full bool
}

func (f *fillable) Write(key, text string) error {
	if f.full && text != "" {
		return errors.New("the browser's storage is full")
	}
	return f.Memory.Write(key, text)
}

func TestWhatIsUnsavedShowsUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	backend := &fillable{Memory: store.Memory{}}
	d := veteranOn(t, backend)
	backend.full = true
	d.app.Begin(presetGame(duel.Basic.Rules(), bot.Warrior))
	progress.Load(d.Store).Learn("something")
	d.Press("understood")
	d.Wait(5)
	d.Check("unsaved-match")
	d.Press("unsaved")
	d.Check("unsaved-sheet")
	if d.Press("export"); len(d.Platform.Files) != 1 {
		t.Error("nothing was exported")
	}
	d.Home()
	d.Check("unsaved-title")
	d.Press("unsaved", "make-room")
	d.Expect("In round 1. Not saved")

	backend.full = false
	d.Wait(1)
	reloaded := launch(t, backend)
	if d.Has("unsaved") || !reloaded.Has("continue") || !progress.Load(reloaded.Store).Learned("something") {
		t.Errorf("with room, the storage holds %v", backend.Memory)
	}
}

func TestAWrongClockDoesNotCaptureContinue(t *testing.T) {
	t.Parallel()
	backend := store.Memory{}
	d := veteranOn(t, backend)
	d.Clock = d.Clock.Add(365 * 24 * time.Hour)
	d.app.Begin(presetGame(duel.Basic.Rules(), bot.Warrior))
	d = launch(t, backend)
	d.Press("gauntlet", "begin")
	want := d.Words()
	d = launch(t, backend)
	if d.Press("continue"); d.Words() != want {
		t.Errorf("Continue leads to:\n%s", d.Words())
	}
}

func TestNoNumberOfLaterMatchesHidesAnOpenOneOrShowsASecretTeam(t *testing.T) {
	t.Parallel()
	d := launch(t, shelved(t, 30))
	building := presetGame(duel.Basic.Rules(), record.Person)
	team := building.Record.Built[duel.Team2]
	building.Record.ID, building.Record.Built[duel.Team2] = 5, [duel.TeamSize]roster.Recruit{}
	library.Matches(d.Store).New(building).Write()
	library.AddTeam(d.Store, library.Team{Title: "Secret", Team: team, Secret: library.TeamOwner{Match: 5}})
	for save := range library.Matches(d.Store).Where(func(e *store.Entry) bool { return !e.Open }) {
		save.Write()
	}
	d.Home()
	if d.Send(); !d.Has("continue") || len(library.Teams(d.Store, library.TeamOwner{})) > 0 {
		t.Errorf("the teams are %v, and the title says:\n%s", library.Teams(d.Store, library.TeamOwner{}), d.Words())
	}
}

func TestNoNumberOfOtherMatchesResetsTheLevelOfVersus(t *testing.T) {
	t.Parallel()
	d, pim := veteran(t), campaign.Rivals()[0]
	finish := func(id uint32, game play.Game) {
		for !game.Finished() {
			game.Record.Choices = append(game.Record.Choices, 0)
		}
		game.Record.ID, game.Status = id, play.Closed
		library.Matches(d.Store).New(game).Write()
	}
	won := walkover(pim, campaign.Player)
	won.ModeKey, won.Record.Levels[duel.Team2] = "quick", bot.Chief
	finish(0, won)
	for id := range uint32(24) {
		lost := walkover(pim, campaign.Player.Rival())
		if id%2 == 0 {
			lost.ModeKey, lost.PracticeFor = "", lost.ModeKey
		}
		finish(1+id, lost)
	}
	versus.BeginAgainstComputer(d.app)
	if level := latest(d).Seat(duel.Team2).Level; level != bot.Chief {
		t.Errorf("the next leader is the %v", level)
	}
}

func TestLostRunsCanBeDeletedToMakeRoom(t *testing.T) {
	t.Parallel()
	_, stored := released(t, "v1-every-kind.json")
	d := launch(t, stored)
	lost := store.First(library.Runs(d.Store).Open()).Value
	lost.ID++
	lost.Run.Abandon()
	lost.Closed = true
	library.Runs(d.Store).New(lost).Write()
	d.Press("library", "tab-Runs")
	d.Expect("Lost")
	d.Press("delete-lost", "confirm")
	d.Expect("Unfinished", "Won")
	d.Press("run-1", "delete", "confirm")
	if runs := library.Runs(d.Store).All(); len(runs) != 1 || runs[0].Value.Run.Phase != gauntlet.Won {
		t.Errorf("%d runs are left", len(runs))
	}
}

func TestAChallengeStaysInTheAddressAndAReloadBeginsNoSecondMatch(t *testing.T) {
	t.Parallel()
	d := veteranTab(t)
	link := play.Challenge(duel.Basic.Rules(), roster.ReadyTeams()[0].Team).At("")
	for range 2 {
		d.reload()
		d.Send(ui.Event{Kind: ui.Link, Text: link})
		if d.Wait(1); "#"+d.Platform.Fragment != link || len(library.Matches(d.Store).Entries()) != 1 {
			t.Fatalf("the address has %q, and there are %d matches", d.Platform.Fragment, len(library.Matches(d.Store).Entries()))
		}
	}
	if d.Press("build", "field"); !strings.HasPrefix(d.Platform.Fragment, "resume=") {
		t.Errorf("once the team is fielded, the address has %q", d.Platform.Fragment)
	}

	d.Send(ui.Event{Kind: ui.Link, Text: link[:30]})
	kept := d.Platform.Fragment
	if d.Press("understood"); "#"+kept != link[:30] || d.Platform.Fragment == kept {
		t.Errorf("a refused link leaves %q, and then %q", kept, d.Platform.Fragment)
	}
}
