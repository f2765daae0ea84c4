package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/match/sim"
)

// A teamSource says where the teams of a simulation come from.
type teamSource string

const (
	ownTeams    teamSource = "own"
	mirrorTeams teamSource = "mirror"
	dealtTeams  teamSource = "dealt"
)

func (t teamSource) String() string { return string(t) }

// A simulation is the settings of the simulate command.
type simulation struct {
	set                 duel.RuleSet
	a, b                bot.Level
	teams               teamSource
	games, seed, effort int
	asJSON              bool
}

func simulateCommand() *cobra.Command {
	s := simulation{set: duel.Arena, a: bot.Warrior, b: bot.Warrior, teams: ownTeams, games: 1000, seed: 1}
	levels := append(bot.Levels(), bot.Baselines()...)
	a, b := wordFlag[bot.Level]{&s.a, levels, "LEVEL"}, wordFlag[bot.Level]{&s.b, levels, "LEVEL"}
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Play many matches between two computer leaders",
		Long: `Play many matches between two computer leaders, on all cores and with seats
alternating, and report win rates with their 95% confidence intervals.
The same flags give the same result on every machine. Ctrl-C stops the series
and reports on the matches played so far.

A level is ` + alternatives(a.names()) + `.
The last four are baselines: random makes any legal choice, fixed never changes
its order, flat tries each choice in 256 random playouts, and shuffle is the
chief with random orders.`,
		Example: "  " + name + " simulate --rules arena --a elder --b warrior --teams mirror",
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return s.validate() },
		RunE: action(func(cmd *cobra.Command) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			context.AfterFunc(ctx, stop) // so that a second Ctrl-C ends the program at once
			return s.run(ctx, cmd.OutOrStdout(), cmd.ErrOrStderr())
		}),
	}
	flags := cmd.Flags()
	flags.Var(ruleSetFlag(&s.set), "rules", "the rule set")
	flags.Var(a, "a", "the first leader")
	flags.Var(b, "b", "the second leader")
	flags.Var((*decimalFlag)(&s.games), "games", "how many matches to play")
	flags.Var((*decimalFlag)(&s.seed), "seed", "the seed of the whole series")
	flags.Var(wordFlag[teamSource]{&s.teams, []teamSource{ownTeams, mirrorTeams, dealtTeams}, "own|mirror|dealt"}, "teams",
		"whether the leaders draft or build their own teams, both get the same, or Masks deals them")
	flags.Var((*decimalFlag)(&s.effort), "effort", "positions a choice for both leaders, if they search (default: each level's own)")
	flags.BoolVar(&s.asJSON, "json", false, "report in JSON")
	return cmd
}

func (s simulation) validate() error {
	switch {
	case s.games < 1:
		return fmt.Errorf("--games must be at least 1, not %d", s.games)
	case s.teams == dealtTeams && s.set != duel.Masks:
		return errors.New("--teams dealt needs --rules masks")
	case s.effort < 0:
		return fmt.Errorf("--effort cannot be negative, but is %d", s.effort)
	}
	return nil
}

func (s simulation) run(ctx context.Context, out, notes io.Writer) error {
	series := sim.Series{
		Rules: s.set.Rules(), A: sim.Leader(s.a, s.effort), B: sim.Leader(s.b, s.effort),
		Games: s.games, Seed: uint64(s.seed), Mirror: s.teams == mirrorTeams,
	}
	if s.teams == dealtTeams {
		series.Deal = bot.FairDeal
	}
	report, err := series.Play(ctx, progress(notes, s.games))
	if err != nil {
		return err
	}
	if report.Games < s.games {
		err = fmt.Errorf("%w after %d of %s", errInterrupted, report.Games, gamesWords(s.games))
	}
	switch {
	case report.Games == 0:
		return err
	case s.asJSON:
		return errors.Join(err, writeJSON(out, s.jsonFields(report)))
	}
	return errors.Join(err, s.writeText(out, report))
}

func gamesWords(games int) string {
	if games == 1 {
		return "1 game"
	}
	return fmt.Sprintf("%d games", games)
}

func (s simulation) writeText(out io.Writer, r sim.Report) error {
	text := fmt.Sprintf("%v, %v teams, %s, seed %d. Wins, with 95%% confidence intervals:\n", s.set, s.teams, gamesWords(r.Games), s.seed)
	row := func(who string, wins int) { text += fmt.Sprintf("  %-10s %6d  %v\n", who, wins, r.Rate(wins)) }
	row("A: "+lower(s.a), r.AWins)
	row("B: "+lower(s.b), r.Games-r.AWins)
	row(duel.Team1.String(), r.Team1Wins)
	row(duel.Team2.String(), r.Games-r.Team1Wins)
	text += fmt.Sprintf("Rounds: median %d, 99th percentile %d\n", r.Rounds(50), r.Rounds(99))
	if s.set.HasPowers() {
		text += fmt.Sprintf("First fall: median round %d\n", r.FirstFall(50)) + masksText(r)
	}
	_, err := io.WriteString(out, text)
	return err
}

func masksText(r sim.Report) string {
	text := "Teams that held each mask, their wins, and how often its power fired:\n"
	for _, name := range roster.Names() {
		if mask, worn := r.Masks[name]; worn {
			wins, fired := sim.RateOf(mask.Wins, mask.Teams), sim.RateOf(mask.Fired, mask.Teams)
			text += fmt.Sprintf("  %-10s %6d  %-22v %5.1f%%\n", name, mask.Teams, wins, 100*fired.Share)
		}
	}
	return text
}

func (s simulation) jsonFields(r sim.Report) map[string]any {
	report := map[string]any{
		"rules": lower(s.set), "powers": s.set.HasPowers(), "a": lower(s.a), "b": lower(s.b), "teams": s.teams, "seed": s.seed, "effort": s.effort,
		"games": r.Games, "a_wins": r.AWins, "b_wins": r.Games - r.AWins, "team1_wins": r.Team1Wins,
		"a_rate": r.Rate(r.AWins), "team1_rate": r.Rate(r.Team1Wins),
		"rounds_median": r.Rounds(50), "rounds_p99": r.Rounds(99),
	}
	if s.set.HasPowers() {
		report["first_fall_median"] = r.FirstFall(50)
		report["masks"] = r.Masks
	}
	return report
}

// progress returns a counter that rewrites one line on a terminal, and adds ten to a log.
func progress(w io.Writer, games int) func(played int) {
	updates, ending := 10, "\n"
	if isTerminal(w) {
		updates, ending = 200, "\r"
	}
	return func(played int) {
		if played == games {
			ending = "\n"
		}
		if played*updates/games != (played-1)*updates/games {
			_, _ = fmt.Fprintf(w, "%d of %s%s", played, gamesWords(games), ending) // the report matters more
		}
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
