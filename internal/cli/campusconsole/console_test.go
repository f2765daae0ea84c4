package campusconsole

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/extras/campus"
)

// lastSide is dice that always land on their last side. Everything that starts
// at random then starts in the dean's office, and no troll ever moves.
type lastSide struct{}

func (lastSide) IntN(n int) int { return n - 1 }

func start(t *testing.T, world campus.World, place string, dice campus.Dice) *campus.Game {
	t.Helper()
	game, err := campus.New(campus.Setup{World: world, Name: "Ada", Start: place}, dice)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// play returns what the input prints, after the opening six lines.
func play(t *testing.T, world campus.World, place, input string) string {
	t.Helper()
	var out strings.Builder
	newGame := func(name string) (*campus.Game, error) {
		return campus.New(campus.Setup{World: world, Name: name, Start: place}, lastSide{})
	}
	if err := Play(start(t, world, place, lastSide{}), newGame, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return strings.SplitAfterN(out.String(), "\n", 7)[6]
}

func TestASession(t *testing.T) {
	got := play(t, campus.Classic, "library", "take engineering-book\neast\ntake flag-pole\nsay Hello, World\ndrop engineering-book\nwait 2\nwho\nlook\nquit\nlook\n")
	const want = `At library Ada says -- I take engineering-book from library
Ada moves from library to great-court
--- the-clock Tick 0 ---
You are in great-court
You are holding: engineering-book
You see stuff in the room: flag-pole
There is nobody else around.
The exits are in directions: up east west south north
At great-court Ada says -- I try but cannot take flag-pole
At great-court Ada says -- Hello, World
At great-court Ada says -- I drop engineering-book at great-court
--- the-clock Tick 1 ---
--- the-clock Tick 2 ---
Nobody is dead.
You are in great-court
You are not holding anything.
You see stuff in the room: engineering-book flag-pole
There is nobody else around.
The exits are in directions: up east west south north
`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestLinesAsPeopleTypeThem(t *testing.T) {
	const armed = "take chair-of-the-faculty\ntake stick-of-chalk\n"
	for clean, variants := range map[string][]string{
		"go down":             {"  GO\tDown \r\n", "down", "D", "go d", "Down.", "\uFEFF\n\ngo down"},
		"take sicp-book":      {"Take SICP Book", "take the sicp book.", "take book from the floor"},
		"wait 1":              {"wait", "WAIT 01", "wait 1 ticks"},
		"look":                {"Look around"},
		"look biscuit":        {"look at Biscuit"},
		"arm fork-bomb":       {"ARM fork bomb"},
		"deity on\nwait":      {"Deity ON\r\nwait"},
		"hit ben-bitdiddle":   {"hit ben", "Hit Ben Bitdiddle with the chair of the faculty"},
		"hit ben with  chalk": {"hit ben-bitdiddle WITH stick-of-chalk"},
	} {
		want := play(t, campus.Story, "deans-office", armed+clean)
		if strings.Contains(want, "Sorry") {
			t.Errorf("%q was refused:\n%s", clean, want)
		}
		for _, variant := range variants {
			if got := play(t, campus.Story, "deans-office", armed+variant); got != want {
				t.Errorf("%q printed:\n%s\nbut %q printed:\n%s", variant, got, clean, want)
			}
		}
	}
}

func TestARefusalIsOneLineThatNamesTheCause(t *testing.T) {
	for line, cause := range map[string]string{
		"dance": "type help", "go": "needs something", "take": "needs something", "north": "try east", "go sideways": `"sideways"`,
		"take diploma": "nothing here", "drop basketball": "hold nothing", "hit suzy": "nobody else", "arm basketball": "no bomb",
		"wait 1001": "1 to 1000", "wait 0": "1 to 1000", "wait -3": "1 to 1000", "wait 99999999999999999999": "1 to 1000",
		"wait a bit": "whole number", "deity maybe": "on or off", "look ghost": `"ghost"`, "\x1b[2J": `"\x1b[2J"`,
	} {
		if got := play(t, campus.Story, "gym", line); !strings.Contains(got, cause) || strings.Count(got, "\n") != 1 {
			t.Errorf("%q printed %q, want one line with %q", line, got, cause)
		}
	}
}

func TestWhatCommandsPrint(t *testing.T) {
	for _, tc := range []struct {
		world              campus.World
		place, input, want string
	}{
		{campus.Classic, "gym", "help", "deity [on|off]"},
		{campus.Classic, "gym", "deity on\nwait", "prof-yuret moves from deans-office to eng-z21\n"},
		{campus.Classic, "gym", "deity on\ndeity off\nwait", "Deity mode is off.\n--- the-clock Tick 0 ---\n"},
		{campus.Classic, "gym", "take basketball\nlook ada", "Health: 3. Lives: 1.\nHolding: basketball\n"},
		{campus.Story, "deans-office", "arm fork\nlook fork", "deals 10 to all when someone walks in.\nIt is armed.\n"},
		{campus.Story, "eng-z21", "deity on\nwait\nquit", "biscuit says -- Hi"},
		{campus.Story, "deans-office", "take riot\nhit ben\nwho", "Nobody is dead."},
		{campus.Classic, "suzy-cafe", "wait\nlook", "Ada moves from suzy-cafe to heaven\nYou have died, and heaven has no exits. The game is over.\n"},
	} {
		if got := play(t, tc.world, tc.place, tc.input); !strings.Contains(got, tc.want) {
			t.Errorf("%q printed:\n%s\nwant %q", tc.input, got, tc.want)
		}
	}
}

// A student types the advice for a game, a line each time that the console asks for one.
type student struct{ game *campus.Game }

func (s student) Read(p []byte) (int, error) {
	c := campus.Advise(s.game.World(), s.game.Look(), s.game.Journal()).Command
	if c.Verb == campus.Watch {
		return copy(p, "wait\n"), nil
	}
	return copy(p, string(c.Verb)+" "+c.Object+"\n"), nil
}

func TestEveryEndingIsTold(t *testing.T) {
	endings := map[campus.Outcome]string{campus.Graduated: "Congratulations!\n", campus.Died: "The game is over.\n", campus.Doomed: "no longer be won.\n"}
	seen := map[campus.Outcome]bool{}
	for seed := range uint64(40) {
		game := start(t, campus.Story, "", rand.New(rand.NewPCG(seed, 0)))
		var out strings.Builder
		if err := Play(game, nil, student{game}, &out); err != nil || !strings.HasSuffix(out.String(), endings[game.Outcome()]) {
			t.Fatalf("seed %d: %v after:\n%s", seed, err, &out)
		}
		seen[game.Outcome()] = true
	}
	if len(seen) != len(endings) {
		t.Errorf("only these endings came: %v", seen)
	}
}

func TestALineBeyondTheLimitEndsTheGame(t *testing.T) {
	err := Play(start(t, campus.Story, "gym", lastSide{}), nil, strings.NewReader(strings.Repeat("a", lines.MaxLength+1)), io.Discard)
	if err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestTheExercisesCommandsAreOurs(t *testing.T) {
	for ours, spellings := range map[string][]string{
		"look":            {"(ask me 'look-around)", "(ASK ME ’LOOK-AROUND)", "look-around", "ask me look-around"},
		"things":          {"(ask me 'things) ; what I hold"},
		"location":        {"(ask (ask me 'location) 'name)"},
		"go east":         {"(ask me 'go 'east)", " ( ask me ‘go ‘East ) ", "go 'east"},
		"take basketball": {"(ask me 'take (thing-named 'basketball))"},
		"wait 3":          {"(run-clock 3)", "run-clock 3", "wait for 3 ticks"},
		"wait":            {"wait 1 tick"},
		"watch 20":        {"watch"},
		"look Ada":        {"look me", "look at myself"},
		"deity on":        {"(ask screen 'deity-mode #t)", "deity-mode #T", "deity"},
		"deity off":       {"(ask screen 'deity-mode #f)", "(ask screen 'deity-mode?)", "deity-mode?"},
		"setup Bo":        {"(setup 'Bo)"},

		"take basketball\ndrop basketball": {"take basketball\n(ask me 'drop (thing-named 'basketball))"},
	} {
		want := play(t, campus.Classic, "gym", ours)
		for _, typed := range spellings {
			if got := play(t, campus.Classic, "gym", typed); got != want || got == "" || strings.Contains(got, "Sorry") {
				t.Errorf("%q printed %q, and %q printed %q", typed, got, ours, want)
			}
		}
	}
	for _, other := range []string{"(+ 1 2)", "(ask me 'things 'twice)", "(ask me 'go)", "("} {
		if got := play(t, campus.Classic, "gym", other); !strings.Contains(got, "the only Scheme") {
			t.Errorf("%q printed %q", other, got)
		}
	}
}

func TestSetupAsksBeforeItEndsAGameUnderWay(t *testing.T) {
	for input, speaker := range map[string]string{"(setup 'Bo)": "Bo", "wait\n(setup 'Bo)\nYes": "Bo", "wait\n(setup 'Bo)\nno": "Ada", "(setup 'suzy)": "Ada"} {
		if got := play(t, campus.Classic, "gym", input+"\nsay hi"); !strings.HasSuffix(got, speaker+" says -- hi\n") {
			t.Errorf("%q printed %q", input, got)
		}
	}
}
