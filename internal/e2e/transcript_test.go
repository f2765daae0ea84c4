package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tournament-duel/duel"
	duelplay "tournament-duel/internal/match/play"
)

func TestTranscriptGivesItsResult(t *testing.T) {
	t.Parallel()
	read := func(extension string) string {
		text, err := os.ReadFile("../cli/console/testdata/transcripts/advanced-coins15-018" + extension)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	var answers [][]string // of which this transcript rejects none
	for line := range strings.Lines(read(".in")) {
		answers = append(answers, strings.Fields(line))
	}
	protocol := strings.Split(strings.TrimSpace(read(".out")), "\n")

	p := play(t, laptop(), veteran())
	p.press("classic", "opponent-here", "coins")
	p.keys("15")
	p.press("start")
	var teams [2]duel.Team
	for i, fighter := range answers[:8] {
		stats := &teams[i/4][i%4]
		_, err := fmt.Sscan(strings.Join(fighter, " "), &stats.HP, &stats.Attack, &stats.Defense, &stats.Speed)
		p.must(err)
		if i%4 == 0 {
			p.press("ready")
		}
		p.press("slot-"+strconv.Itoa(i%4+1), "hp")
		for _, number := range fighter {
			p.keys(number + kb.ArrowDown)
		}
		if i%4 == 3 {
			p.press("field")
		}
	}
	match, err := duel.New(duel.Rules{Set: duel.Advanced, Coins: 15}, teams[0], teams[1])
	p.must(err)
	for _, answer := range answers[8:] {
		p.must(match.Advance(p.answer(&match, answer)))
	}

	p.await("rematch")
	rounds := len(slices.DeleteFunc(slices.Clone(protocol), func(line string) bool { return !strings.HasPrefix(line, "Round ") }))
	p.expect(fmt.Sprintf("%s wins in %d rounds", map[string]string{"Team 1 wins": "Ember", "Team 2 wins": "Tide"}[protocol[len(protocol)-1]], rounds))
	last := map[string]string{}
	for _, line := range regexp.MustCompile(`Fighter (\d): HP: (\d+)`).FindAllStringSubmatch(read(".out"), -1) {
		if last[line[1]] = "It has " + line[2] + " HP left"; line[2] == "0" {
			last[line[1]] = "It fell"
		}
	}
	for fighter, want := range last {
		if got := eval[string](p, control("tally-"+fighter)+".textContent"); !strings.Contains(got, want) {
			t.Errorf("fighter %s should have %q, but has %q", fighter, want, got)
		}
	}
}

// answer gives a line of the console's input on the screen, and returns its choice.
func (p *tab) answer(match *duel.Match, line []string) duel.Choice {
	p.t.Helper()
	if match.Next().Phase == duel.Upgrading {
		upgrade := map[string]struct {
			button string
			choice duel.Choice
		}{
			"A": {"buy-attack", duel.Buy(duel.Attack)}, "D": {"buy-defense", duel.Buy(duel.Defense)},
			"S": {"buy-speed", duel.Buy(duel.Speed)}, "N": {"decline", duel.Decline()},
		}[line[0]]
		if !duelplay.Futile(match) { // which the console asks about, and the screen does not
			p.press(upgrade.button)
		}
		return upgrade.choice
	}
	p.playOut("ready", "lock")
	var order []duel.FighterID
	for place, fighter := range line {
		shown := eval[[]string](p, `[...document.querySelectorAll("button[data-id^=fighter-]")].map((e) => e.dataset.id)`)
		if shown[place] != "fighter-"+fighter {
			p.press(shown[place], "fighter-"+fighter)
		}
		id, err := strconv.Atoi(fighter)
		p.must(err)
		order = append(order, duel.FighterID(id))
	}
	p.press("lock")
	return duel.Order(order...)
}
