package gauntlet

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"tournament-duel/internal/match/roster"
)

func listed(names []roster.Name) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(names), "[]"), " ", ", ")
}

func TestTheManualHasTodaysNumbers(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/playing/gauntlet.md")
	must(t, err)
	var rows []string
	for _, totem := range Totems() {
		rows = append(rows, fmt.Sprintf("| %v | %s | %s | %d |", totem.Kind, totem.Kind.Usual().Text(), listed(totem.Suits), totem.Needs))
	}
	for _, boss := range Bosses() {
		rows = append(rows, fmt.Sprintf("| %d | %s | %v | %s |", boss.Stage+1, boss.Name, boss.Rule, boss.Rule.Usual().Text()))
	}
	for tier := FirstTier; tier <= LastTier; tier++ {
		rows = append(rows, fmt.Sprintf("| %d | %s |", tier, tier.Hardship()))
	}
	for step := range AllUnlocks + 1 {
		rows = append(rows, fmt.Sprintf("| %d | %s | %s |", step, step.Latest().Deed, listed(step.Latest().Starters)))
	}
	for _, row := range rows {
		if !strings.Contains(string(manual), row) {
			t.Errorf("it lacks the row\n%s", row)
		}
	}
}
