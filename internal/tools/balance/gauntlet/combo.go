package gauntlet

import (
	"fmt"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
)

// A trial has a run hold a mask, and a totem, either from its start to its end or never. The zero trial leaves it alone.
type trial struct {
	mask                roster.Name
	totem               duel.PowerKind
	withMask, withTotem bool
}

// prepare changes what a new run starts from.
func (t trial) prepare(run *gauntlet.Run) {
	if t.withTotem {
		run.Totems = []duel.Power{gauntlet.Usual(t.totem)}
	}
	offered := slices.ContainsFunc(run.Starters, func(r roster.Recruit) bool { return r.Name == t.mask })
	if t.withMask && !offered {
		run.Starters[0] = roster.Recruit{Name: t.mask, Stats: roster.UsualBuild(run.Rules.Set, t.mask)}
	}
}

// allowed returns the options that keep to the trial.
func (t trial) allowed(run *gauntlet.Run, options []option) []option {
	if t == (trial{}) {
		return options
	}
	return slices.DeleteFunc(options, func(o option) bool {
		after := o.tried(run)
		fightsForTotem := after.Phase == gauntlet.Fighting && after.Fight().Rival.Prize.Totem.Kind == t.totem
		return after.Wears(t.mask) != t.withMask || after.Holds(t.totem) != t.withTotem || fightsForTotem
	})
}

// A comparison counts the wins of the same runs with and without a mask and a totem. Wins are those with both.
type comparison struct {
	Games     int `json:"games"`
	Wins      int `json:"wins"`
	MaskOnly  int `json:"maskOnly"`
	TotemOnly int `json:"totemOnly"`
	Neither   int `json:"neither"`
}

func (s series) compare(combo string) (comparison, error) {
	name, key, _ := strings.Cut(combo, "+")
	totems := gauntlet.Totems()
	i := slices.IndexFunc(totems, func(t gauntlet.Totem) bool { return t.Key == key })
	if i < 0 || !slices.Contains(roster.Names(), roster.Name(name)) {
		return comparison{}, fmt.Errorf("-combo must be a mask and a totem, such as Viper+fang, not %q", combo)
	}
	c := comparison{Games: s.games}
	for parts, wins := range []*int{&c.Neither, &c.MaskOnly, &c.TotemOnly, &c.Wins} {
		s.trial = trial{mask: roster.Name(name), totem: totems[i].Kind, withMask: parts&1 != 0, withTotem: parts&2 != 0}
		r, err := s.play()
		if err != nil {
			return c, err
		}
		*wins = r.Wins
	}
	return c, nil
}

func (c comparison) String() string {
	return fmt.Sprintf("Of %d runs: %.0f%% won with neither, %.0f%% with the mask, %.0f%% with the totem, %.0f%% with both\n",
		c.Games, percent(c.Neither, c.Games), percent(c.MaskOnly, c.Games), percent(c.TotemOnly, c.Games), percent(c.Wins, c.Games))
}
