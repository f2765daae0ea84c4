package roster

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"tournament-duel/duel"
)

func TestTheManualGivesEachMasksNumbers(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/playing/masks.md")
	if err != nil {
		t.Fatal(err)
	}
	wanted := []string{fmt.Sprintf("Night falls in round %d:", duel.Nightfall)}
	for _, name := range Names() {
		build, power := Masked(name), UsualPowers(duel.Masks).Of(name)
		wanted = append(wanted, fmt.Sprintf("| %s | %d | %d | %d | %d | %v | %s |",
			name, build.HP, build.Attack, build.Defense, build.Speed, power.Kind, power.Text()))
	}
	for _, line := range wanted {
		if !strings.Contains(string(manual), line) {
			t.Errorf("the manual lacks %q", line)
		}
	}
}

// The manual says that a tie of speed needs the same mask on both teams.
func TestNoTwoMasksAreEquallyFast(t *testing.T) {
	bySpeed := map[int]Name{}
	for _, name := range Names() {
		speed := Masked(name).Speed
		if other, taken := bySpeed[speed]; taken {
			t.Errorf("%s is as fast as %s", name, other)
		}
		bySpeed[speed] = name
	}
}
