package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/console"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
)

// friendFlags are those by which the console plays a friend live.
type friendFlags struct {
	invite      bool
	join, relay string
	meeting     console.Meeting
	openRelay   func(address string) (online.Relay, error)
	// joined is what join holds, or nil.
	joined *online.Table
}

func (p Program) addFriendFlags(cmd *cobra.Command) *friendFlags {
	f := &friendFlags{meeting: console.Meeting{Site: p.SiteURL}, openRelay: p.OpenRelay}
	flags := cmd.Flags()
	flags.BoolVar(&f.invite, "invite", false, "print an invitation, and lead Team 1 against the friend who opens it")
	flags.StringVar(&f.join, "join", "", "accept a friend's invitation `LINK`, and lead Team 2")
	flags.StringVar(&f.relay, "relay", p.RelayURL, "the `URL` of the ntfy server that both players use, or nothing to play by links")
	flags.StringVar(&f.meeting.Name, "name", "Console", "the `NAME` that the friend sees")
	for _, settledByLink := range []string{"invite", "rules", "coins", "build", "draft"} {
		cmd.MarkFlagsMutuallyExclusive("join", settledByLink)
	}
	return f
}

// live reports whether a friend is to be played, once the flags have been checked.
func (f *friendFlags) live() bool { return f.invite || f.joined != nil }

// check returns an error unless the flags make sense together. It contacts nothing.
func (f *friendFlags) check(cmd *cobra.Command, setup console.Setup) (err error) {
	changed := cmd.Flags().Changed
	if !f.invite && !changed("join") {
		if changed("relay") || changed("name") {
			return errors.New("--relay and --name need --invite or --join")
		}
		return nil
	}
	if changed("join") {
		if f.joined, err = parseJoin(f.join); err != nil {
			return fmt.Errorf("that link cannot be joined: %w", err)
		}
	}
	switch {
	case f.invite && setup.Levels[duel.Team2] != record.Person:
		return errors.New("--team2 cannot go with --invite, since your friend leads Team 2")
	case f.joined != nil && f.joined.Seed == nil && setup.Levels[duel.Team1] != record.Person:
		return errors.New("--team1 cannot go with an invitation, since your friend leads Team 1")
	}
	f.meeting.Relay, err = f.openRelay(f.relay)
	return errors.Join(err, online.CheckName(f.meeting.Name))
}

func parseJoin(text string) (*online.Table, error) {
	if _, err := online.ParseMoveLink(text); err == nil {
		return nil, errors.New("it holds a move, so --join your seat link and then paste it")
	}
	table, err := online.ParseTable(text)
	if errors.Is(err, record.ErrNoLink) {
		err = errors.New("it is no invitation and no seat link")
	}
	return &table, err
}

// play plays the match, with a friend or without.
func (f *friendFlags) play(setup console.Setup, in io.Reader, out, notes io.Writer) error {
	switch {
	case f.joined != nil:
		return f.meeting.Join(*f.joined, setup, in, out, notes)
	case f.invite:
		return f.meeting.Invite(setup, in, out, notes)
	}
	return console.Play(setup, in, out, notes)
}
