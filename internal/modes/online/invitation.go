package online

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tournament-duel/internal/match/record"
)

const (
	secretSize = 16
	// MaxName is the most characters in a player's name.
	MaxName = 12
)

var errGarbled = errors.New("its invitation is garbled")

// An Invitation is all that two players share before they meet.
type Invitation struct {
	// Secret gives the relay's topic, and the key of every message on it.
	Secret []byte `json:"secret"`
	Host   string `json:"host"`
	// Terms is a match with no decision made: its rules, and any pool to draft from.
	Terms record.Record `json:"terms"`
}

// CheckName returns an error unless a player can have this name.
func CheckName(name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("your friend needs a name to know you by")
	case utf8.RuneCountInString(name) > MaxName:
		return fmt.Errorf("a name may have at most %d characters", MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, func(char rune) bool { return !unicode.IsGraphic(char) }):
		return errors.New("a name may have only letters, digits, spaces and signs")
	}
	return nil
}

// Invite returns the host's table for a new series.
func Invite(crypto Crypto, name string, terms record.Record) Table {
	t := Table{Invitation: Invitation{Secret: crypto.Random(secretSize), Host: name, Terms: terms}}
	t.sit(crypto, Host, name)
	return t
}

// Accept returns the guest's table.
func (i Invitation) Accept(crypto Crypto, name string) Table {
	t := Table{Invitation: i}
	t.sit(crypto, Guest, name)
	return t
}

// ID tells the series from all others.
func (i Invitation) ID() string { return fmt.Sprintf("%x", i.Secret) }

// Link returns the link to send to the friend.
func (i Invitation) Link() record.Link {
	return record.Link{Purpose: record.Invite, Record: i.Terms, Note: slices.Concat(i.Secret, []byte(i.Host))}
}

// SeatLink returns the link by which the player goes on at another device. Whoever has it can play in their place.
func (t *Table) SeatLink() record.Link {
	note := slices.Concat([]byte{byte(t.Seat)}, t.Seed, t.Link().Note)
	return record.Link{Purpose: record.Seat, Record: t.Terms, Note: note}
}

// ReadLink returns what a live link holds. An invitation gives a table with no seed, which has yet to be accepted.
func ReadLink(link record.Link) (Table, error) {
	var t Table
	note := link.Note
	if link.Purpose == record.Seat {
		if len(note) <= secretSize || Seat(note[0]) > Guest {
			return Table{}, errGarbled
		}
		t.Seat = Seat(note[0])
		t.Seed = note[1 : 1+secretSize]
		note = note[1+secretSize:]
	}
	if len(note) < secretSize || CheckName(string(note[secretSize:])) != nil {
		return Table{}, errGarbled
	}
	t.Invitation = Invitation{Secret: note[:secretSize], Host: string(note[secretSize:]), Terms: link.Record}
	return t, nil
}
