package scenes

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
)

func TestClassicStartsFromTheOriginalAndThenRemembers(t *testing.T) {
	t.Parallel()
	backend := store.Memory{}
	d := veteranOn(t, backend)
	d.Press("classic")
	d.Expect("Advanced. The original")
	d.Press("start")
	if rules := latest(d).Record.Rules; rules != duel.Advanced.Rules() {
		t.Errorf("the first match is under %v", rules)
	}

	d.Home()
	d.Press("classic", "rules-Basic", "rules-Arena", "draft", "level-next")
	d.Type("coins", "75")
	d.Press("start")
	d = veteranOn(t, backend)
	d.Press("classic", "start")
	want := duel.Arena.Rules()
	want.Coins = 75
	if game := latest(d); game.Record.Rules != want || game.Record.Drafted() || game.Seat(duel.Team2) != play.ComputerSeat(bot.Warrior) {
		t.Errorf("after a restart the match is %+v", game.Record)
	}
}

func TestClassicForgetsSettingsThatCannotBePlayed(t *testing.T) {
	t.Parallel()
	for _, garbled := range []settings.ClassicSetup{
		{Game: 99},
		{Game: duel.Advanced, Coins: -1},
		{Game: duel.Advanced, Coins: duel.DefaultCoins, Seats: [2]play.Seat{play.ComputerSeat(99), play.ComputerSeat(99)}},
	} {
		d := veteran(t)
		d.ChangeSettings(func(s *settings.Settings) { s.NewMatch = garbled })
		d.Press("classic", "start")
		if game := latest(d); game.Record.Rules != duel.Advanced.Rules() || !game.LedBy(duel.Team1, play.Person) || game.Has(play.Friend) {
			t.Errorf("%+v began %+v", garbled, game.Record)
		}
	}
}
