package scenes

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/sound"
)

// maskedGame returns a game with the retired powers between two computers, whose eight fighters wear the masks from one on.
func maskedGame(first int) play.Game {
	game := uniformGame(duel.Advanced.WithPowers().Rules(), duel.Stats{HP: 150, Attack: 22, Defense: 6, Speed: 2})
	game.Record.Levels = [2]bot.Level{bot.Warrior, bot.Warrior}
	names := roster.Names()
	for i := range 2 * duel.TeamSize {
		game.Record.Built[i/duel.TeamSize][i%duel.TeamSize].Name = names[(first+i)%len(names)]
	}
	return game
}

func TestEveryPowerIsToldAndHeardWhenItFires(t *testing.T) {
	t.Parallel()
	var told strings.Builder
	heard := map[sound.Effect]bool{}
	powers := roster.UsualPowers(duel.Masks)
	for first := 0; first < len(powers); first += duel.TeamSize {
		d := veteran(t)
		game := maskedGame(first)
		game.Record.Rules = duel.Masks.Rules()
		for i := range 2 * duel.TeamSize {
			recruit := &game.Record.Built[i/duel.TeamSize][i%duel.TeamSize]
			*recruit = roster.Masked(recruit.Name)
		}
		d.app.Begin(game)
		d.Await("rematch")
		told.WriteString(strings.Join(d.Platform.Announced, "\n"))
		for _, effect := range d.Platform.Played {
			if effect >= sound.Stampede && effect <= sound.Chime {
				heard[effect] = true
			}
		}
	}
	for _, power := range powers {
		if !strings.Contains(told.String(), "'s "+power.Kind.String()+" ") {
			t.Errorf("%v was never told of", power.Kind)
		}
	}
	if len(heard) != len(powers) {
		t.Errorf("%d powers made only %d sounds", len(powers), len(heard))
	}
}

func TestAFighterWhoRisesIsNotMourned(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := maskedGame(slices.Index(roster.Names(), "Moth"))
	game.Record.Built[duel.Team1][0].Stats = duel.Stats{HP: 1}
	d.app.Begin(game)
	for !slices.Contains(d.Platform.Played, sound.Chime) {
		d.Send()
	}
	blows := slices.DeleteFunc(d.Platform.Played, func(e sound.Effect) bool { return e < sound.Hit || e > sound.Fall })
	if slices.Contains(blows, sound.Fall) {
		t.Error("the blow before a second life sounded as a fall")
	}
	if !strings.Contains(strings.Join(d.Platform.Announced, "\n"), "raises it") {
		t.Errorf("a screen reader heard %q", d.Platform.Announced)
	}
}

func TestThePagesOfMasksGiveTheMatchsOwnNumbers(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := maskedGame(0)
	game.Record.Levels[duel.Team1] = record.Person
	game.Record.Masks = game.Record.Powers()
	for i := range game.Record.Masks {
		game.Record.Masks[i].Amount = duel.MaxAmount
	}
	d.app.Begin(game)
	d.Press("menu", "rules")
	said := ""
	for more := true; more; more = !strings.Contains(d.Words(), "Page 1 of") {
		heading, _ := d.Find("heading")
		d.Check("rules-powers-" + strings.ReplaceAll(heading.Name, " ", "-"))
		said += d.Words()
		d.Press("rules-next")
	}
	for _, power := range game.Record.Masks {
		if !strings.Contains(said, power.Text()) {
			t.Errorf("no page says %q", power.Text())
		}
	}
}

func TestShortTeamsFitEveryScreen(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := maskedGame(0)
	game.SetSeat(duel.Team1, play.Seat{Occupant: play.Person})
	game.Record.Scenario = &record.Scenario{}
	clear(game.Record.Built[duel.Team1][3:])
	clear(game.Record.Built[duel.Team2][2:])
	d.app.Begin(game)
	for _, presses := range [][]string{
		{"lane-3"}, {"close", "hint"}, {"follow", "lock"}, {"skip", "autoplay", "finish", "share"},
		{"close", "watch"}, {"back", "review"}, {"back", "back", "library", "match-1"},
	} {
		d.Press(presses...)
		d.Wait(1)
		d.Check("short-" + presses[len(presses)-1])
	}
}
