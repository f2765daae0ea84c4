package online

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tournament-duel/internal/match/record"
)

const (
	moveLinkName = "move"
	// tagSize is the bytes by which a move link names its table. They come from a hash, and give nothing away.
	tagSize = 6
)

var errGarbled = errors.New("it is garbled")

// Link returns the link to send to the friend.
func (i Invitation) Link() record.Link {
	return record.Link{Purpose: record.Invite, Record: i.Terms, Note: slices.Concat(i.Secret, []byte(i.Host))}
}

func (i Invitation) tag() []byte { return derive(i.Secret, "links")[:tagSize] }

// ShortSeatLink returns a link by which the player goes on at another device, which must get the moves
// from the relay or the friend. Whoever has it can play in their place.
func (t *Table) ShortSeatLink() record.Link {
	note := slices.Concat([]byte{byte(t.Role)}, t.Seed, t.Link().Note)
	return record.Link{Purpose: record.Seat, Record: t.Terms, Note: note}
}

// SeatLink returns the [Table.ShortSeatLink] at a site's address, followed by all the letters so far.
func (t *Table) SeatLink(address string) string {
	letters := slices.DeleteFunc(t.outgoing(true), func(l letter) bool { return !l.written() })
	return t.ShortSeatLink().At(address) + "-" + t.bundle(letters)
}

// SpareSeatLink returns a seat link for a new seat, to be used after any number of moves. A guest's has no letters,
// since with only their first one they would be asked to begin again. A host needs theirs, to be able to meet a guest.
func (t *Table) SpareSeatLink(address string) string {
	if t.Role == Host {
		return t.SeatLink(address)
	}
	return t.ShortSeatLink().At(address)
}

// ParseTable finds an invitation or a seat link in a text. An invitation gives a table with no seed, which
// has yet to be accepted. The error is [record.ErrNoLink] for any other link, or reads on from "this cannot be opened:".
func ParseTable(text string) (Table, error) {
	link, err := record.ParseLink(text)
	if err != nil {
		return Table{}, err
	}
	if !link.Live() {
		return Table{}, record.ErrNoLink
	}
	var t Table
	note := link.Note
	if link.Purpose == record.Seat {
		if len(note) <= secretSize || Role(note[0]) > Guest {
			return Table{}, errGarbled
		}
		t.Role = Role(note[0])
		t.Seed = note[1 : 1+secretSize]
		note = note[1+secretSize:]
	}
	if len(note) < secretSize || CheckName(string(note[secretSize:])) != nil {
		return Table{}, errGarbled
	}
	t.Invitation = Invitation{Secret: note[:secretSize], Host: string(note[secretSize:]), Terms: link.Record}
	if link.Purpose == record.Seat {
		t.takeSeatLetters(text)
	}
	return t, nil
}

// takeSeatLetters takes the letters at the end of a seat link. Without them, or if a chat has cut them, it is a short one.
func (t *Table) takeSeatLetters(text string) {
	const partsBefore = 3 // the note, the record's version and the record
	value, _ := record.FindNamed(text, string(record.Seat))
	if parts := strings.SplitN(value, "-", partsBefore+1); len(parts) > partsBefore {
		if letters, err := parseBundle(parts[partsBefore]); err == nil {
			t.takeAll(t.unpackAll(letters.messages))
		}
	}
}

// A MoveLink carries letters in the relay's stead. Only the two players' tables can read it.
type MoveLink struct {
	tag      []byte
	messages []string
}

// MoveLink returns the link, at a site's address, that holds whatever the friend may lack.
func (t *Table) MoveLink(address string) string {
	return address + "#" + moveLinkName + "=" + t.bundle(t.outgoing(t.Requested))
}

// MarkLinked notes that the player has taken the [Table.MoveLink].
func (t *Table) MarkLinked() { t.Delivery.Linked = true }

func (t *Table) bundle(letters []letter) string {
	data := t.tag()
	for _, l := range letters {
		message := decode(t.message(l))
		data = binary.BigEndian.AppendUint16(data, uint16(len(message)))
		data = append(data, message...)
	}
	return record.Seal(data)
}

// ParseMoveLink finds a move link in a text, whatever mail or chat has done to it.
// The error is [record.ErrNoLink] if there is none, or reads on from "this cannot be opened:".
func ParseMoveLink(text string) (MoveLink, error) {
	value, found := record.FindNamed(text, moveLinkName)
	if !found {
		return MoveLink{}, record.ErrNoLink
	}
	return parseBundle(value)
}

func parseBundle(value string) (MoveLink, error) {
	const sizeBytes = 2
	data, err := record.Unseal(value)
	if err != nil {
		return MoveLink{}, err
	}
	rest := bytes.NewBuffer(data)
	link := MoveLink{tag: rest.Next(tagSize)}
	for rest.Len() > sizeBytes {
		size := binary.BigEndian.Uint16(rest.Next(sizeBytes))
		link.messages = append(link.messages, encode(rest.Next(int(size))))
	}
	if len(link.messages) == 0 || len(link.messages) > 2*maxPages+1 {
		return MoveLink{}, errGarbled
	}
	return link, nil
}

// IsFor reports whether the link belongs to the series that began with an invitation.
func (l MoveLink) IsFor(i Invitation) bool { return bytes.Equal(l.tag, i.tag()) }

// ErrOwnLink means that a move link was made by the player who has opened it.
var ErrOwnLink = errors.New("it is your own, for your friend to open")

// Open takes the letters of a link, and reports whether any was news. The error reads on from "this cannot be opened:".
func (t *Table) Open(link MoveLink) (news bool, err error) {
	letters := t.unpackAll(link.messages)
	if len(letters) == 0 {
		return false, errors.New("it belongs to another match")
	}
	before := t.revision
	arrivals := t.takeAll(letters)
	sender := letters[len(letters)-1]
	switch {
	case slices.Contains(arrivals, stranger) && t.Playable():
		return false, fmt.Errorf("it comes from a third person, and this match is between you and %s", t.Friend())
	case slices.Contains(arrivals, forked) || slices.Contains(arrivals, request) && sender.Role != t.Role:
		t.Requested = true
		t.Delivery.Linked = false
		return true, nil
	case t.revision == before && sender.Role == t.Role:
		return false, ErrOwnLink
	}
	return t.revision != before, nil
}

func (t *Table) unpackAll(messages []string) (letters []letter) {
	for _, message := range messages {
		if l, ok := t.keys().unpack(message, func(letter) bool { return true }); ok {
			letters = append(letters, l)
		}
	}
	return letters
}
