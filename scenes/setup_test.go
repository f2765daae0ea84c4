package scenes

import (
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
)

func TestBackFromTheBuilderKeepsOnlyATeamThatWasBegun(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "start", "back")
	if saves := library.Matches(d.Store).All(); len(saves) > 0 || !d.Has("start") {
		t.Errorf("an untouched team leaves %d saves, and this screen:\n%s", len(saves), d.Words())
	}
	d.Press("start", "attack-minus", "back", "back", "continue")
	d.Expect("10 left")
}

func TestBackFromTheBuilderLeadsToTheRoad(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "road", campaign.Rivals()[0].ModeKey(), "challenge", "build", "back")
	d.Expect("Road to Chief")
	if d.Has("road") {
		t.Error("Back led to the title")
	}
}

func TestAMaskBringsItsPowerAndIsWornOnce(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(play.Versus(duel.Advanced.WithPowers().Rules(), bot.Warrior, roster.Team{})) // as an old challenge does
	d.Press("tools", "mask", "mask-Viper")
	d.Expect(strings.TrimSuffix(roster.UsualPowers(duel.Advanced.WithPowers()).Of("Viper").Text(), "."))
	teammate := latest(d).Sketch[1].Name
	d.Press("tools", "mask", "mask-"+teammate.Key(), "field")
	if team := latest(d).Record.Built[duel.Team1]; team[0].Name != teammate || team[1].Name != "Viper" {
		t.Errorf("after taking %s's mask, the team is %v", teammate, team)
	}
}

func TestABuildIsTypedWithNothingButTabsBetweenItsNumbers(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "start")
	d.Send(ui.Event{Kind: ui.Focus, ID: d.Await("hp"), Key: ui.KeyTab})
	for _, number := range []string{"10", "41", "0", "8"} {
		d.Send(ui.Event{Kind: ui.Type, Text: number})
		d.Key(ui.KeyTab)
	}
	want := roster.Recruit{Name: "Fox", Stats: duel.Stats{HP: 10, Attack: 41, Speed: 8}}
	if got := latest(d).Sketch[0]; got != want {
		t.Errorf("the fighter is %+v", got)
	}
}
