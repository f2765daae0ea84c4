package versus

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/coach"
	"tournament-duel/scenes/internal/duelview"
)

// An introduction is one of a player's first matches, which bring in the masks a few at a time.
// Both sides field the same four, so it is fair, and there are only four powers to read.
type introduction struct {
	lesson progress.Lesson
	masks  [duel.TeamSize]roster.Name
	// known is how many of the masks, from the first, the player has met already.
	known int
}

func introductions() []introduction {
	return []introduction{
		{"masks-1", [...]roster.Name{"Boar", "Stag", "Owl", "Bear"}, 2},
		{"masks-2", [...]roster.Name{"Stag", "Ram", "Lynx", "Moth"}, 1},
		{"masks-3", [...]roster.Name{"Owl", "Hare", "Viper", "Toad"}, 1},
	}
}

func nextIntroduction(a *app.App) (introduction, bool) {
	p := progress.Load(a.Store)
	for _, intro := range introductions() {
		if !p.Learned(intro.lesson) {
			return intro, true
		}
	}
	return introduction{}, false
}

// teams has the player's in reverse, so that there is a better order to find.
func (i introduction) teams() (teams [2]roster.Team) {
	for slot, name := range i.masks {
		teams[duel.Team1][duel.TeamSize-1-slot] = roster.Masked(name)
		teams[duel.Team2][slot] = roster.Masked(name)
	}
	return teams
}

// Lessons has one tip, on the new masks of an introduction.
func (m computerMode) Lessons(*play.Session) []coach.Lesson {
	intro, due := nextIntroduction(m.App)
	if !due || m.Game.Record.Built != intro.teams() {
		return nil
	}
	tip := coach.Tip{When: "lock", Text: "Both sides have the same four fighters. On equal speed, the sides take turns to hit first. Mind these powers:"}
	for slot, name := range intro.masks[intro.known:] {
		tip.Lit = append(tip.Lit, fmt.Sprint("fighter-", duel.TeamSize-intro.known-slot))
		tip.Text += fmt.Sprintf("\n%s's %s", duelview.InColorOf(duel.Team1, string(name)), duelview.PowerWords(m.Game.Record.Powers().Of(name)))
	}
	return []coach.Lesson{{Tips: []coach.Tip{tip}, Finish: func() { m.Progress().Learn(intro.lesson) }}}
}
