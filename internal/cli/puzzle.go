package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/puzzle"
)

func puzzleCommand() *cobra.Command {
	var (
		day    string
		date   puzzle.Date
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "puzzle",
		Short: "Print a day's puzzle and its solution",
		Long: `Print a day's puzzle and its solution. It is an Arena position in which exactly
one first choice forces a win in time, and it is the same on every machine.`,
		Example: "  " + name + " puzzle --date 2027-03-01 --json",
		Args:    cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) (err error) {
			date = puzzle.DateOf(time.Now())
			if cmd.Flags().Changed("date") {
				date, err = puzzle.ParseDate(day)
			}
			return err
		},
		RunE: action(func(cmd *cobra.Command) error {
			sheet, err := newPuzzleSheet(date)
			switch {
			case err != nil:
				return err
			case asJSON:
				return sheet.writeJSON(cmd.OutOrStdout())
			}
			return sheet.writeText(cmd.OutOrStdout())
		}),
	}
	cmd.Flags().StringVar(&day, "date", "", "the day, as `YYYY-MM-DD` (default: today)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// A puzzleSheet is all that the command prints. docs/playing/puzzle.md describes its fields.
type puzzleSheet struct {
	Date       string         `json:"date"`
	Difficulty string         `json:"difficulty"`
	Team       int            `json:"team"`
	Rounds     int            `json:"rounds"`
	LastRound  int            `json:"last_round"`
	Position   puzzlePosition `json:"position"`
	Solution   puzzleMove     `json:"solution"`
	Greedy     puzzleMove     `json:"greedy"`
	Line       []puzzleMove   `json:"line"`
	Record     string         `json:"record"`

	teams [2]roster.Team
}

type puzzlePosition struct {
	Round         int             `json:"round"`
	Coins         int             `json:"coins_per_round"`
	Multiplier    int             `json:"multiplier"`
	Growth        int             `json:"growth"`
	UpgradePoints int             `json:"upgrade_points"`
	Called        duel.FighterID  `json:"called,omitzero"`
	Fighters      []puzzleFighter `json:"fighters"`
}

type puzzleFighter struct {
	ID      duel.FighterID `json:"id"`
	Team    int            `json:"team"`
	Name    roster.Name    `json:"name"`
	HP      int            `json:"hp"`
	Attack  int            `json:"attack"`
	Defense int            `json:"defense"`
	Speed   int            `json:"speed"`
	Coins   int            `json:"coins"`
	Streak  int            `json:"streak"`
}

type puzzleMove struct {
	Round   int            `json:"round"`
	Team    int            `json:"team"`
	Action  string         `json:"action"`
	Fighter duel.FighterID `json:"fighter"`
	Name    roster.Name    `json:"name"`
	Stat    string         `json:"stat,omitzero"`
}

func newPuzzleSheet(date puzzle.Date) (*puzzleSheet, error) {
	generator := puzzle.Daily(date)
	generator.Step(math.MaxInt)
	p := generator.Puzzle()
	m := p.Match()
	s := &puzzleSheet{
		Date: date.String(), Difficulty: lower(p.Difficulty), Team: teamNumber(p.Side),
		Rounds: p.Rounds, LastRound: p.LastRound, Record: p.Record.String(), teams: p.Record.Built,
	}
	s.Position = s.position(&m)
	s.Solution = s.move(&m, p.Solution)
	s.Greedy = s.move(&m, p.Greedy)
	for m.Next().Phase != duel.Over {
		choice, _ := p.Think(&m).Step(math.MaxInt)
		s.Line = append(s.Line, s.move(&m, choice))
		if err := m.Advance(choice); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func teamNumber(side duel.Side) int { return int(side) + 1 }

func (s *puzzleSheet) name(id duel.FighterID) roster.Name { return s.teams[id.Side()][id.Slot()].Name }

func (s *puzzleSheet) position(m *duel.Match) puzzlePosition {
	rules := m.Rules()
	position := puzzlePosition{
		Round: m.Round(), Called: m.Next().Opponent, Coins: rules.Coins,
		Multiplier: rules.Tuning.Multiplier, Growth: rules.Tuning.Growth, UpgradePoints: rules.Tuning.UpgradePoints,
	}
	for side := range duel.Side(2) {
		for _, id := range m.Standing(side) {
			f := m.Fighter(id)
			position.Fighters = append(position.Fighters,
				puzzleFighter{id, teamNumber(side), s.name(id), f.HP, f.Attack, f.Defense, f.Speed, f.Coins, f.Streak})
		}
	}
	return position
}

func (s *puzzleSheet) move(m *duel.Match, c duel.Choice) puzzleMove {
	next := m.Next()
	move := puzzleMove{Round: m.Round(), Team: teamNumber(next.Side), Fighter: next.Fighter}
	switch {
	case next.Phase == duel.Calling:
		move.Action, move.Fighter = "call", c.Fighters()[0]
	case next.Phase == duel.Answering:
		move.Action, move.Fighter = "answer", c.Fighters()[0]
	case c == duel.Decline():
		move.Action = "decline"
	default:
		move.Action, move.Stat = "buy", c.Stat().String()
	}
	move.Name = s.name(move.Fighter)
	return move
}

func (m puzzleMove) String() string {
	switch m.Action {
	case "decline":
		return fmt.Sprintf("%s keeps its coins", m.Name)
	case "buy":
		return fmt.Sprintf("%s buys %s", m.Name, m.Stat)
	}
	return fmt.Sprintf("%s %ss", m.Name, m.Action)
}

func (s *puzzleSheet) writeJSON(out io.Writer) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(s)
}

func (s *puzzleSheet) writeText(out io.Writer) error {
	turn := "You call first."
	if called := s.Position.Called; called != 0 {
		turn = fmt.Sprintf("%s has called, and you answer.", s.name(called))
	}
	lines := []string{
		fmt.Sprintf("Puzzle for %s (%s)", s.Date, s.Difficulty),
		fmt.Sprintf("You lead Team %d in round %d. Win by the end of round %d. %s", s.Team, s.Position.Round, s.LastRound, turn),
		"",
		"Team  Fighter   HP  Attack  Defense  Speed  Coins  Streak",
	}
	for _, f := range s.Position.Fighters {
		lines = append(lines, fmt.Sprintf("%4d  %-7s %4d %7d %8d %6d %6d %7d", f.Team, f.Name, f.HP, f.Attack, f.Defense, f.Speed, f.Coins, f.Streak))
	}
	lines = append(lines, "", fmt.Sprintf("Solution: %v. %s has the best preview, and fails.", s.Solution, s.Greedy.Name), "Against the best defence:")
	for _, move := range s.Line {
		lines = append(lines, fmt.Sprintf("  Round %d, Team %d: %v", move.Round, move.Team, move))
	}
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}
