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
		Long: `Print a day's puzzle and its solution. It is a position of Masks in which exactly
one first order wins in time, and it is the same on every machine.`,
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
			sheet := newPuzzleSheet(date)
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), sheet)
			}
			return sheet.writeText(cmd.OutOrStdout())
		}),
	}
	cmd.Flags().StringVar(&day, "date", "", "the day, as `YYYY-MM-DD` (default: today)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// A puzzleSheet is all that the command prints. docs/playing/console.md describes its fields.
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
}

type puzzlePosition struct {
	Round    int             `json:"round"`
	Fighters []puzzleFighter `json:"fighters"`
	Totems   []string        `json:"totems,omitzero"`
}

type puzzleFighter struct {
	ID      duel.FighterID `json:"id"`
	Team    int            `json:"team"`
	Name    roster.Name    `json:"name"`
	HP      int            `json:"hp"`
	Attack  int            `json:"attack"`
	Defense int            `json:"defense"`
	Speed   int            `json:"speed"`
	Power   string         `json:"power"`
}

type puzzleMove struct {
	Round int              `json:"round"`
	Team  int              `json:"team"`
	Order []duel.FighterID `json:"order"`
	Names []string         `json:"names"`
}

func newPuzzleSheet(date puzzle.Date) *puzzleSheet {
	generator := puzzle.Daily(date)
	generator.Step(math.MaxInt)
	p := generator.Puzzle()
	s := &puzzleSheet{
		Date: date.String(), Difficulty: strings.ToLower(date.Difficulty()), Team: teamNumber(puzzle.Player),
		Rounds: p.Rounds, LastRound: p.Rounds, Position: positionOf(p), Record: p.Record.String(),
	}
	for i, order := range p.Solution() {
		s.Line = append(s.Line, moveOf(p, i+1, order))
	}
	s.Solution = s.Line[0]
	s.Greedy = moveOf(p, 1, p.BestForecast())
	return s
}

func teamNumber(side duel.Side) int { return int(side) + 1 }

func positionOf(p puzzle.Puzzle) puzzlePosition {
	describe := func(power duel.Power) string { return power.Kind.String() + ": " + power.Text() }
	m := p.Match()
	position := puzzlePosition{Round: m.Round()}
	for side := range duel.Side(2) {
		for _, id := range m.Standing(side) {
			f, name := m.Fighter(id), p.Record.Built[side][id.Slot()].Name
			position.Fighters = append(position.Fighters,
				puzzleFighter{id, teamNumber(side), name, f.HP, f.Attack, f.Defense, f.Speed, describe(p.Record.Powers().Of(name))})
		}
	}
	for _, totem := range p.Record.Scenario.Sides[puzzle.Player].Powers {
		position.Totems = append(position.Totems, describe(totem))
	}
	return position
}

func moveOf(p puzzle.Puzzle, round int, order duel.Choice) puzzleMove {
	return puzzleMove{Round: round, Team: teamNumber(puzzle.Player), Order: order.Fighters(), Names: p.Names(order)}
}

func (m puzzleMove) String() string { return strings.Join(m.Names, ", ") }

func writeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func (s *puzzleSheet) writeText(out io.Writer) error {
	lines := []string{
		fmt.Sprintf("Puzzle for %s (%s)", s.Date, s.Difficulty),
		fmt.Sprintf("You lead Team %d. Win by the end of round %d. The rivals always stand in the order listed.", s.Team, s.LastRound),
		"",
		"Team  Fighter   HP  Attack  Defense  Speed  Power",
	}
	for _, f := range s.Position.Fighters {
		lines = append(lines, fmt.Sprintf("%4d  %-7s %4d %7d %8d %6d  %s", f.Team, f.Name, f.HP, f.Attack, f.Defense, f.Speed, f.Power))
	}
	for _, totem := range s.Position.Totems {
		lines = append(lines, "Your totem, "+totem)
	}
	lines = append(lines, "", fmt.Sprintf("Solution: %v.", s.Solution))
	for _, move := range s.Line[1:] {
		lines = append(lines, fmt.Sprintf("  Then in round %d: %v.", move.Round, move))
	}
	_, err := fmt.Fprintln(out, strings.Join(lines, "\n"))
	return err
}
