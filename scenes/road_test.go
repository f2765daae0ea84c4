package scenes

import (
	"testing"

	campaignscreen "tournament-duel/scenes/internal/campaign"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/campaign"
)

// walkover returns a match against a rival that one side cannot lose.
func walkover(rival campaign.Rival, winner duel.Side) play.Game {
	game := uniformGame(rival.Rules, duel.Stats{HP: 1})
	game.Record.Built[winner], game.ModeKey = presetGame(rival.Rules, bot.Novice).Record.Built[winner], rival.ModeKey()
	return game
}

func TestRoadOpensRivalByRival(t *testing.T) {
	t.Parallel()
	d, rivals := veteran(t), campaign.Rivals()
	for i, rival := range rivals {
		campaignscreen.ShowRoad(d.app)
		d.Await(rival.ModeKey())
		if i+1 < len(rivals) && d.Has(rivals[i+1].ModeKey()) {
			t.Errorf("%s can be met before %s is beaten", rivals[i+1].Name, rival.Name)
		}
		if i%4 == 0 {
			d.Check("road-" + rival.Key)
		}
		d.Press(rival.ModeKey())
		d.Check("greeting-" + rival.Key)
		d.Press("challenge")
		if rival.Team.Built() {
			d.Expect("The team to beat", string(rival.Team[0].Name)+": HP")
		}
		d.app.Begin(walkover(rival, duel.Team2))
		playOut(d, "autoplay", "finish", "retry")
		d.Expect(rival.Name+" wins!", rival.Gloat, rival.Hint)
		d.Check("lost-" + rival.Key)
		d.app.Begin(walkover(rival, duel.Team1))
		playOut(d, "autoplay", "finish", "onward")
		d.Expect(rival.Beaten)
		d.Check("won-" + rival.Key)
	}
	d.Expect("You are Chief!")
	d.Press("onward")
	d.Check("road-won")
}

func TestRetryKeepsTheTeam(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("classic", "road", campaign.Rivals()[0].ModeKey(), "challenge", "build")
	d.Type("hp", "1")
	d.Press("tools", "copy", "field", "autoplay", "finish", "retry")
	d.Expect("Moth: HP 1,")
}
