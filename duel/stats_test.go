package duel

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func TestStatsValidate(t *testing.T) {
	for name, tc := range map[string]struct {
		stats Stats
		cause string
	}{
		"whole budget":    {Stats{100, 20, 10, 10}, ""},
		"all in HP":       {Stats{500, 0, 0, 0}, ""},
		"least possible":  {Stats{1, 0, 0, 0}, ""},
		"one point over":  {Stats{101, 20, 10, 10}, "501"},
		"no HP":           {Stats{0, 20, 10, 10}, "HP"},
		"negative stats":  {Stats{1000, -20, -20, -10}, "negative"},
		"sum overflows":   {Stats{1, math.MaxInt, math.MaxInt, 2}, "budget"},
		"cost wraps to 5": {Stats{1, math.MaxUint/10 + 1, 0, 0}, "budget"},
	} {
		t.Run(name, func(t *testing.T) {
			err := tc.stats.Validate()
			if tc.cause == "" && err != nil {
				t.Errorf("got %v, want no error", err)
			}
			if tc.cause != "" && (!errors.Is(err, ErrBuild) || !strings.Contains(err.Error(), tc.cause)) {
				t.Errorf("got %v, want ErrBuild naming %q", err, tc.cause)
			}
		})
	}
}

func TestNewRefusesBadSettings(t *testing.T) {
	team := clones(Stats{100, 20, 10, 10})
	for _, rules := range []Rules{
		{}, {Set: 99}, advanced(-1), advanced(MaxCoins + 1),
		{Set: Arena}, arena(30, Tuning{3, -1, 1}), arena(30, Tuning{3, 2, 0}), arena(30, Tuning{101, 2, 1}),
	} {
		if _, err := New(rules, team, team); !errors.Is(err, ErrRules) {
			t.Errorf("New(%+v): got %v, want ErrRules", rules, err)
		}
	}
	bad := team
	bad[2].HP++
	if _, err := New(advanced(0), team, bad); !errors.Is(err, ErrBuild) || !strings.Contains(err.Error(), "fighter 7") {
		t.Errorf("got %v, want ErrBuild naming fighter 7", err)
	}
}
