package scenes

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	campaignscreen "tournament-duel/scenes/internal/campaign"

	"golang.org/x/text/encoding/unicode"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

func finished(t *testing.T) *player {
	d := veteran(t)
	d.app.Begin(presetGame(duel.Advanced.Rules(), bot.Warrior))
	d.Press("autoplay", "finish")
	d.Await("rematch")
	return d
}

func send(from, to *player) {
	to.Send(ui.Event{Kind: ui.Link, Text: from.Platform.Clipboard})
}

func TestReplayPlaysPausesStepsAndScrubs(t *testing.T) {
	t.Parallel()
	sender, d := finished(t), veteran(t)
	sender.Press("share", "copy-replay")
	send(sender, d)
	d.Wait(11)
	d.Expect("Round 2 of")
	d.Press("play")
	paused := d.Words()
	d.Wait(3)
	if d.Words() != paused {
		t.Error("the replay went on while paused")
	}
	d.Send(ui.Event{Kind: ui.Focus, ID: "round"})
	d.Key(ui.KeyHome, ui.KeyRight, ui.KeyRight)
	d.Expect("Round 3 of")
	told := len(d.Platform.Announced)
	d.Press("step")
	d.Wait(6)
	if strings.Count(strings.Join(d.Platform.Announced[told:], "\n"), " hit harder") != 1 {
		t.Errorf("one step showed %q", d.Platform.Announced[told:])
	}
	d.Press("play-on", "lead-Tide")
	d.Expect("Round 3", "Position 1.")
}

func TestChallengeGoesThereAndBack(t *testing.T) {
	t.Parallel()
	sender, friend := finished(t), veteran(t)
	friend.Press("versus", "quick", "lock", "skip")
	own := latest(friend).Record.String()
	sender.Press("share", "copy-challenge")
	send(sender, friend)
	friend.Expect("The team to beat", "Fox: HP")
	friend.Press("build", "teams", "team-4", "field", "autoplay", "finish", "share", "copy-replay")
	send(friend, sender)
	sender.Expect("Replay", "Ember Toad", "Tide Fox")
	if saves := library.Matches(friend.Store).All(); len(saves) != 2 || saves[1].Value.Record.String() != own {
		t.Error("the challenge replaced the friend's own match")
	}
}

func TestTurnLinksPassTheMatch(t *testing.T) {
	t.Parallel()
	holder, other := veteran(t), veteran(t)
	game := play.Game{Record: record.New(duel.Arena.Rules(), true, 3)}
	game.SetSeat(duel.Team2, play.Seat{Occupant: play.Friend})
	holder.app.Begin(game)
	var links []string
	for !holder.Has("rematch") {
		switch holder.Await("copy-turn", "rematch", "skip", "decline", "hint") {
		case "copy-turn":
			holder.Press("copy-turn")
			links = append(links, holder.Platform.Clipboard)
			send(holder, other)
			holder, other = other, holder
		case "rematch":
		default:
			holder.Press(firstButton(holder, "send", "skip", "decline", "recruit-", "fighter-"))
		}
	}
	holder.Press("last-turn", "copy-turn")
	send(holder, other)
	playOut(other, "skip", "rematch")
	other.Send(ui.Event{Kind: ui.Link, Text: links[3]})
	other.Expect("from earlier in a match")
}

// firstButton returns the ID of a usable button that begins with the earliest possible of the prefixes.
func firstButton(d *player, prefixes ...string) string {
	for _, prefix := range prefixes {
		for _, c := range d.Surface().Controls() {
			if strings.HasPrefix(c.ID, prefix) && c.Press != nil && !c.Disabled {
				return c.ID
			}
		}
	}
	return ""
}

func TestExportMovesEverything(t *testing.T) {
	t.Parallel()
	from := finished(t)
	from.Press("menu", "mute", "resume", "back", "classic", "start", "teams", "keep")
	from.Type("title", " <b>Ωmega</b> ")
	from.Press("save")
	from.Home()
	from.Press("library", "export")
	file := slices.Collect(maps.Values(from.Platform.Files))[0]
	asNotepadSaves, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(file, ",", ",\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{file, "\uFEFF" + file, asNotepadSaves, "```json\n" + file + "\n```\n"} {
		to := launch(t, store.Memory{})
		to.Drop("library.json", text)
		to.Expect("won in", "Choosing teams")
		to.Press("tab-Teams")
		to.Expect("<b>Ωmega</b>")
		if !to.Settings().Muted || !progress.Load(to.Store).Learned(progress.FirstLesson) {
			t.Errorf("the settings are %+v, and the bests %v", to.Settings(), progress.Stored(to.Store).Get())
		}
		to.Press("team-1", "delete", "confirm")
		to.Expect("is kept here")
	}
}

func TestBadInputIsNamedAndLosesNothing(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("versus", "quick", "fighter-1", "fighter-2")
	before := d.Words()
	for cause, event := range map[string]ui.Event{
		"cut short":          {Kind: ui.Link, Text: "#replay=td1-00zzabc"},
		"no Tournament Duel": {Kind: ui.File, ID: "\uE000oops\uE002.png", Text: "\x89PNG"},
		"not a file that":    {Kind: ui.File, ID: "package.json", Text: "{}"},
		"limit of 16 MiB":    {Kind: ui.File, ID: "film.mp4", Text: strings.Repeat("x", store.MaxFileSize+1)},
	} {
		d.Send(event)
		d.Expect(cause)
		d.Press("understood")
		if d.Words() != before {
			t.Errorf("after %q the screen says:\n%s", cause, d.Words())
		}
	}
}

func TestARefusalIsInAPlayersWords(t *testing.T) {
	t.Parallel()
	overBudget := presetGame(duel.Basic.Rules(), bot.Novice).Record
	overBudget.Built[duel.Team2][0].HP += duel.Budget
	tierNine := append([]byte{2, 9}, make([]byte, 11)...)
	d := veteran(t)
	for text, reason := range map[string]string{
		"#replay=" + overBudget.String():           "its match breaks the rules of the game",
		"#gauntlet=" + record.Seal(tierNine):       "its run is garbled",
		"#gauntlet=" + record.Seal(tierNine[:5]):   "its run is garbled",
		"#gauntlet=" + record.Seal([]byte{3}):      "it comes from a newer version of the game",
		"#move=" + record.Seal(nil):                "it is garbled",
		"#move=kaaaaaaaaaa-z":                      "it has been altered",
		`{"game":"tournament-duel","version":2,,}`: "it has been altered or garbled",
		"\xff\xfe\x00\xd8\x41":                     "it holds no Tournament Duel match", // UTF-16 that breaks off
	} {
		d.Send(ui.Event{Kind: ui.File, ID: "note.txt", Text: text})
		d.Expect("cannot be opened: " + reason + ".")
		d.Press("understood")
	}
}

func TestDamagedSavesAreReported(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{"match.1": `{"version":1,"value":{"record":"td1-00zz"}}`})
	d.Expect("is damaged. It has been set aside")
	d.Press("understood", "versus", "quick", "got-it", "lock")
}

// The file is what version 1 stored, and must open whole for good. Never change it.
func TestVersion1LibraryStillOpens(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/v1-library.json")
	if err != nil {
		t.Fatal(err)
	}
	d := launch(t, store.Memory{})
	d.Drop("v1-library.json", string(file))
	d.Expect("Ember v Elder, Advanced. In round 5", "Basic. Ember won in 1", "Advanced. Ember won in 8")
	d.Press("tab-Teams", "team-1")
	d.Expect("Fox: HP 80, attack 30")
	for match, words := range []string{"Position 2. Ram: HP 56, attack 25, defense 4, speed 1, 82 coins", "Fox: HP 333", "Send your friend the link"} {
		d.Home()
		d.app.Resume(library.Matches(d.Store).All()[match])
		d.Expect(words)
	}
	campaignscreen.ShowRoad(d.app)
	d.Expect("3 of 27")
	saves, settings := library.Matches(d.Store).All(), d.Settings()
	if saves[0].Value.Plans[0] != play.BuySpeed || settings.Music != 3 || settings.Speed != 4 || !*settings.ReducedMotion {
		t.Errorf("the plans are %v, and the settings %+v", saves[0].Value.Plans, settings)
	}
}
