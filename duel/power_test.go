package duel

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// plainBlows has powers, and the classic damage, so that the sums are easy to follow.
func plainBlows(set RuleSet) Rules {
	return Rules{Set: set.WithPowers(), Tuning: Tuning{Multiplier: 1, UpgradePoints: 1}}
}

// wearing returns a team of equal fighters, who deal each other 20 a blow, with these powers at an amount of 10.
func wearing(kinds ...PowerKind) TeamSetup {
	var team TeamSetup
	for _, kind := range kinds {
		f := FighterSetup{Stats: Stats{HP: 100, Attack: 25, Defense: 5, Speed: 5}}
		if kind != 0 {
			f.Power = Power{kind, 10}
		}
		team.Fighters = append(team.Fighters, f)
	}
	return team
}

func (t TeamSetup) firstHurt(wounds int) TeamSetup {
	t.Fighters[0].Wounds = wounds
	return t
}

func begin(tb testing.TB, rules Rules, team1, team2 TeamSetup) Match {
	tb.Helper()
	m, err := Start(Setup{Rules: rules, Teams: [2]TeamSetup{team1, team2}})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// story plays rounds in order of number, and tells their blows and triggers in short.
func story(tb testing.TB, m *Match, rounds int) string {
	tb.Helper()
	var told []string
	for range rounds {
		for _, event := range apply(tb, m, Order(m.Standing(Team1)...), Order(m.Standing(Team2)...)) {
			switch e := event.(type) {
			case Struck:
				told = append(told, fmt.Sprintf("%d-%d", e.Target.ID, e.Damage))
			case Triggered:
				told = append(told, fmt.Sprintf("%v(%d>%d %d)", e.Power.Kind, e.Owner.ID, e.Target.ID, e.Amount))
			}
		}
	}
	return strings.Join(told, " ")
}

func TestEachPowerDoesWhatItSays(t *testing.T) {
	for _, tc := range []struct {
		name         string
		team1, team2 TeamSetup
		rounds       int
		want         string
	}{
		{"Charge, only first", wearing(Charge, Charge), wearing(0, 0), 1, "Charge(1>1 10) 5-30 1-20 2-20 6-20"},
		{"Rearguard, only last", wearing(Rearguard, Rearguard, Rearguard), wearing(0, 0), 1, "5-20 1-20 Rearguard(2>2 10) 2-10 6-20"},
		{"Rally, from the fallen too", wearing(Rally, 0).firstHurt(99), wearing(0, 0), 1, "5-20 1-20 Rally(1>2 10) 2-20 6-30"},
		{"Counsel, not into the next round", wearing(Counsel, Counsel), wearing(0, 0), 2,
			"5-20 1-20 Counsel(1>2 10) 2-10 6-20 1-20 5-20 Counsel(1>2 10) 6-20 2-10"},
		{"Pounce, after a win", wearing(Charge, Pounce), wearing(0, Pounce), 1, "Charge(1>1 10) 5-30 1-20 Pounce(2>2 10) 2-20 6-30"},
		{"Pounce, not after a tie", wearing(0, Pounce), wearing(0, 0), 1, "5-20 1-20 2-20 6-20"},
		{"Flurry, only for the first", wearing(Flurry), wearing(Flurry), 1, "5-20 1-20 Flurry(1>5 2) 5-2"},
		{"Sunder, below nothing", wearing(Sunder), wearing(0), 2, "5-20 Sunder(1>5 10) 1-20 1-20 5-30 Sunder(1>5 10)"},
		{"Venom, once", wearing(Venom), wearing(0), 2, "5-20 Venom(1>5 10) 1-20 Venom(1>5 10) 1-20 5-20 Venom(1>5 10)"},
		{"Venom, never the last point", wearing(Venom), wearing(0).firstHurt(75), 1, "5-20 Venom(1>5 10) 1-20 Venom(1>5 4)"},
		{"Warts, never the last point", wearing(0).firstHurt(95), wearing(Warts), 1, "5-20 Warts(5>1 4) 1-20"},
		{"Pickpocket, only with a blow", wearing(Pickpocket), wearing(Pickpocket).firstHurt(99), 1, "5-20 Pickpocket(1>1 10)"},
		{"Carrion, for any fall", wearing(0, Carrion), wearing(0, Carrion).firstHurt(99), 1, "5-20 Carrion(2>2 10) Carrion(6>6 10) 2-30 6-30"},
		{"Second life, once", wearing(0), wearing(SecondLife).firstHurt(99), 2, "5-20 Second life(5>5 10) 1-20 1-20 5-20"},
	} {
		m := begin(t, plainBlows(Advanced), tc.team1, tc.team2)
		if got := story(t, &m, tc.rounds); got != tc.want {
			t.Errorf("%s:\n got %s\nwant %s", tc.name, got, tc.want)
		}
	}
}

func allKinds() []PowerKind {
	var kinds []PowerKind
	for kind := PowerKind(1); kind.Usual().Validate() == nil; kind++ {
		kinds = append(kinds, kind)
	}
	return kinds
}

func TestEveryPowerHasAShortSentenceWithItsAmount(t *testing.T) {
	placed := 0
	for _, kind := range allKinds() {
		text := Power{kind, 137}.Text()
		if kind.define().text != "" && !strings.Contains(text, "137") || strings.Count(text, ".") != 1 || len(text) > 72 {
			t.Errorf("%v: %q", kind, text)
		}
		if kind.Placed() {
			placed++
		}
	}
	if placed < 5 {
		t.Errorf("only %d powers depend on the order", placed)
	}
}

func TestATeamPowerIsEveryFightersAndAddsToTheirOwn(t *testing.T) {
	team := wearing(Charge, 0)
	team.Powers = []Power{{Charge, 3}, {Warts, 7}}
	m := begin(t, plainBlows(Advanced), team, wearing(0, 0))
	const want = "Charge(1>1 10) Charge(1>1 3) 5-33 1-20 Warts(1>5 7) 2-20 Warts(2>6 7) 6-20"
	if got := story(t, &m, 1); got != want || !slices.Equal(m.TeamPowers(Team1), team.Powers) {
		t.Errorf("got %s with %v", got, m.TeamPowers(Team1))
	}
}

func TestAShortWoundedTeamOverTheBudget(t *testing.T) {
	giant := TeamSetup{Fighters: []FighterSetup{{Stats: Stats{HP: 900, Attack: 105}, Wounds: 300}}}
	m := begin(t, Basic.Rules(), giant, wearing(0, 0))
	if got := story(t, &m, 2); got != "1-25 5-100 1-25 6-100" || m.Fighter(1).HP != 550 || m.Next().Phase != Over {
		t.Errorf("got %s, which leaves %+v", got, m.Fighter(1))
	}
}

func TestSavedCoinsAreNeverAskedFor(t *testing.T) {
	m, err := Start(Setup{Rules: advanced(100), Teams: [2]TeamSetup{wearing(0), wearing(0)}, SaveCoins: true})
	if err != nil {
		t.Fatal(err)
	}
	story(t, &m, 2)
	if m.Round() != 3 || m.Fighter(1).Coins != 200 || m.PreviewDuel(1, 5).MayUpgrade || m.CanBuy(1) {
		t.Errorf("round %d, with %+v", m.Round(), m.Fighter(1))
	}
}

func TestAViewShowsOnlyThePlacesGivenInTheOpen(t *testing.T) {
	order := []FighterID{8, 7, 6, 5}
	for shown, want := range map[int][]FighterID{1: {8}, 2: {8, 7}, 3: order, 4: order} {
		rival := wearing(0, 0, 0, 0)
		rival.Shown = shown
		opening := begin(t, Advanced.Rules(), wearing(0, 0), rival)
		m, alike := opening, opening
		apply(t, &m, Order(order...))
		apply(t, &alike, Order(append(slices.Clone(want), slices.Sorted(slices.Values(order[len(want):]))...)...))
		view := m.View(Team1)
		if got := view.ShownOrder(); !slices.Equal(got, want) || view != alike.View(Team1) || view.BeforeOrders() != opening {
			t.Errorf("with %d shown, the view has %v, or tells more", shown, got)
		}
	}
	secret := begin(t, Advanced.Rules(), wearing(0, 0), wearing(0, 0))
	apply(t, &secret, Order(2, 1))
	if view := secret.View(Team2); view.ShownOrder() != nil {
		t.Errorf("a secret order is shown as %v", view.ShownOrder())
	}
}

func TestCuesFollowThePlaces(t *testing.T) {
	m := begin(t, plainBlows(Advanced), wearing(Rally, Pounce, Rearguard, Charge), wearing(0, 0, 0))
	want := []Cue{
		{Power: Power{Rally, 10}, Owner: 1, Fighter: 2},
		{Power: Power{Pounce, 10}, Owner: 2, Fighter: 2, NeedsWin: true},
		{Power: Power{Rearguard, 10}, Owner: 3, Fighter: 3},
	}
	if diff := cmp.Diff(want, m.Cues([]FighterID{1, 2, 3, 4})); diff != "" {
		t.Error(diff)
	}
	for _, order := range [][]FighterID{{2, 3, 1, 4}, {4, 1}, {4, 4, 1, 2}, {0}, nil} {
		if cues := m.Cues(order); cues != nil {
			t.Errorf("%v turns on %v", order, cues)
		}
	}
}

func TestStartNamesWhatIsWrong(t *testing.T) {
	for cause, spoil := range map[string]func(*Setup){
		"powers need":        func(s *Setup) { s.Rules.Set = Basic.WithPowers() },
		"has no powers":      func(s *Setup) { s.Rules.Set = Advanced },
		"number of fighters": func(s *Setup) { s.Teams[Team2].Fighters = nil },
		"not 5":              func(s *Setup) { s.Teams[Team2] = wearing(0, 0, 0, 0, 0) },
		"all of its HP":      func(s *Setup) { s.Teams[Team1].firstHurt(100) },
		"from 0 to 999":      func(s *Setup) { s.Teams[Team1].Fighters[0].Stats.Speed = 1000 },
		"unknown power 200":  func(s *Setup) { s.Teams[Team1].Powers = []Power{{200, 1}} },
		"amount of Charge":   func(s *Setup) { s.Teams[Team1].Fighters[0].Power.Amount = MaxAmount + 1 },
		"team powers":        func(s *Setup) { s.Teams[Team1].Powers = slices.Repeat([]Power{{Rally, 1}}, MaxTeamPowers+1) },
		"only one side":      func(s *Setup) { s.Teams[Team1].Shown, s.Teams[Team2].Shown = 1, 1 },
		"no orders to show":  func(s *Setup) { s.Rules, s.Teams[Team1].Shown = plainBlows(Arena), 1 },
		"places shown":       func(s *Setup) { s.Teams[Team1].Shown = -1 },
	} {
		setup := Setup{Rules: plainBlows(Advanced), Teams: [2]TeamSetup{wearing(Charge), wearing(0)}}
		spoil(&setup)
		_, err := Start(setup)
		if !errors.Is(err, ErrRules) && !errors.Is(err, ErrBuild) || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
