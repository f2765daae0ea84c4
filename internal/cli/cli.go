// Package cli is the command line of the native program.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"tournament-duel/internal/modes/online"
)

const name = "tournament-duel"

// Exit statuses.
const (
	exitOK     = 0
	exitFailed = 1
	exitUsage  = 2
	// exitInterrupted is what a shell gives for a program that Ctrl-C has ended.
	exitInterrupted = 130
)

var errInterrupted = errors.New("interrupted")

// A Program is everything that the command line needs from outside.
type Program struct {
	Version        string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// SiteURL is the address that links get, and RelayURL the relay of live matches. Either may be empty.
	SiteURL, RelayURL string
	// OpenRelay returns the relay at an address, or nil for none.
	OpenRelay func(address string) (online.Relay, error)
	// Window plays the game in a window, and returns when that closes. It starts on the text of a link or a file, if given one.
	Window func(open string) error
}

// Run carries out a command line and returns the exit status.
func (p Program) Run(args []string) int {
	// Or Cobra would refuse to run when a double-click on Windows has started the program.
	cobra.MousetrapHelpText = ""
	root := &cobra.Command{
		Use:   name,
		Short: "Build four fighters, order them in secret and watch them duel",
		Long: "Tournament Duel: build four fighters, order them in secret and watch them duel.\n" +
			"With no command, the game opens in a window.",
		Version:           p.Version,
		RunE:              action(func(*cobra.Command) error { return p.openWindow("") }),
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(p.consoleCommand(), simulateCommand(), puzzleCommand(), semesterCommand(), campusCommand())
	root.AddCommand(replayCommand(), p.openCommand())
	root.SetArgs(args)
	root.SetIn(p.Stdin)
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)

	cmd, err := root.ExecuteC()
	if err == nil {
		return exitOK
	}
	root.PrintErrf("%s: %v\n", name, err)
	if errors.Is(err, errInterrupted) {
		return exitInterrupted
	}
	if errors.As(err, new(failure)) {
		return exitFailed
	}
	root.PrintErrf("Run '%s --help' for usage.\n", cmd.CommandPath())
	return exitUsage
}

func (p Program) openWindow(text string) error {
	if err := p.Window(text); err != nil {
		return fmt.Errorf("cannot show a window: %w\nWith no display, play in the terminal: %s console", err, name)
	}
	return nil
}

// A failure is an error in doing what was asked. Any other is an error in the asking.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// action makes a command's body, whose errors are failures.
func action(run func(*cobra.Command) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		if err := run(cmd); err != nil {
			return failure{err}
		}
		return nil
	}
}
