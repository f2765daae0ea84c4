package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tournament-duel/internal/cli/console"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/store"
)

func replayCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "replay FILE|LINK",
		Short: "Check a recorded match and print its transcript",
		Args:  cobra.ExactArgs(1),
		RunE: action(func(cmd *cobra.Command) error {
			text, err := fileOrLink(cmd.Flags().Arg(0))
			if err != nil {
				return err
			}
			if strings.HasPrefix(strings.TrimSpace(text), "{") {
				return fmt.Errorf("that looks like an exported library, not one match: %s open imports it", name)
			}
			link, err := record.ParseLink(text)
			if err == nil && link.Live() {
				return fmt.Errorf("that link leads to a live match: %s console --join plays it", name)
			}
			if err == nil {
				err = console.Replay(&link.Record, cmd.OutOrStdout(), cmd.ErrOrStderr())
			}
			if err != nil {
				return fmt.Errorf("that cannot be replayed: %w", err)
			}
			return nil
		}),
	}
}

func (p Program) openCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "open FILE|LINK",
		Short: "Open a link, a recorded match or an exported library in the window",
		Args:  cobra.ExactArgs(1),
		RunE: action(func(cmd *cobra.Command) error {
			text, err := fileOrLink(cmd.Flags().Arg(0))
			if err != nil {
				return err
			}
			return p.openWindow(text)
		}),
	}
}

// fileOrLink returns the text of the file that an argument names, or else the argument if it could be a link.
func fileOrLink(arg string) (_ string, err error) {
	file, err := os.Open(arg)
	if err != nil {
		if _, linkErr := record.ParseLink(arg); !errors.Is(linkErr, record.ErrNoLink) || strings.Contains(arg, "#") || strings.Contains(arg, "://") {
			return arg, nil
		}
		return "", err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), store.MaxFileSize+1))
	if len(text) > store.MaxFileSize {
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", arg, store.MaxFileSize>>20)
	}
	return string(text), err
}
