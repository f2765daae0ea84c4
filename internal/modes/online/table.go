package online

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"slices"

	"tournament-duel/internal/match/record"
)

// An Invitation is all that two players share before they meet.
type Invitation struct {
	// Secret gives the relay's topic, and the key of every message.
	Secret []byte `json:"secret"`
	Host   string `json:"host"`
	// Terms is a match with no decision made: its rules, and any pool to draft from.
	Terms record.Record `json:"terms"`
}

// ID tells the series from all others.
func (i Invitation) ID() string { return hex.EncodeToString(i.Secret) }

func (i Invitation) topic() string { return encode(derive(i.Secret, "topic")) }

// A Table is one player's copy of a series of matches. It can be stored as JSON.
type Table struct {
	Invitation
	Role Role `json:"seat"`
	// Seed is known only to this player's devices. It gives their signing key and their salts.
	Seed  []byte  `json:"seed"`
	Books [2]book `json:"books"`
	// Preceded is set if the relay showed another guest's acceptance before this one had been sent.
	Preceded bool `json:"taken,omitzero"`
	// Newest is the version of any letter that was too new to be read.
	Newest int `json:"newest,omitzero"`
	// Requested is set from the time that the friend asks for all the letters until they play on.
	Requested bool     `json:"requested,omitzero"`
	Delivery  Delivery `json:"delivery,omitzero"`
	Viewing   *Viewing `json:"viewing,omitzero"`
	// Deleted are the matches that the player no longer wants listed. Their moves stay for as long as any other match does.
	Deleted []int `json:"deleted,omitzero"`

	// cachedRulings is nil if the books have changed since they were last replayed.
	cachedRulings []Ruling
	cachedKeys    *keys
	// revision grows with every change that a letter or the relay makes.
	revision int
}

// Invite returns the host's table for a new series.
func Invite(name string, terms record.Record) Table {
	return Invitation{Secret: newSecret(), Host: name, Terms: terms}.join(Host, name)
}

// Accept returns the guest's table.
func (i Invitation) Accept(name string) Table { return i.join(Guest, name) }

func (i Invitation) join(role Role, name string) Table {
	t := Table{Invitation: i, Role: role, Seed: newSecret()}
	t.own().write(letter{Version: version, Role: role, Name: name})
	return t
}

// Validate returns an error if the table cannot be played at.
func (t Table) Validate() error {
	sound := len(t.Secret) == secretSize && len(t.Seed) == secretSize && t.Role <= Guest && CheckName(t.Host) == nil
	for role, pages := range t.Books {
		for number, l := range pages {
			sound = sound && l.wellFormed() && (!l.written() || l.Role == Role(role) && l.Page == number)
		}
	}
	if !sound {
		return errors.New("its match with a friend is garbled")
	}
	return cmp.Or(t.Terms.Validate(), t.Viewing.validate(t.Terms))
}

// Merge takes in whatever is news in another copy of the table. It never gives up the player's seat for
// another, unless they were refused that seat.
func (t *Table) Merge(other *Table) {
	if !bytes.Equal(t.Seed, other.Seed) {
		if t.Taken() && !other.Taken() {
			*t = *other
		}
		return
	}
	t.takeAll(slices.Concat(other.Books[:]...))
	t.Newest = max(t.Newest, other.Newest)
	t.Requested = t.Requested || other.Requested && t.rivals().moves() == other.rivals().moves()
	if t.receiptForOwn(*t.own()) == t.receiptForOwn(*other.own()) {
		t.Delivery.merge(other.Delivery)
	}
	if other.Viewing.after(t.Viewing) {
		t.Viewing = other.Viewing
	}
}

// Name returns the name of the player here, once this table has a letter of theirs.
func (t *Table) Name() string { return t.nameOf(t.Role) }

// Friend returns the other player's name, or nothing for a guest who has yet to come.
func (t *Table) Friend() string { return t.nameOf(t.Role.other()) }

func (t *Table) nameOf(role Role) string {
	if role == Host {
		return t.Host
	}
	return t.Books[Guest].page(0).Name
}

func (t *Table) own() *book    { return &t.Books[t.Role] }
func (t *Table) rivals() *book { return &t.Books[t.Role.other()] }

func (t *Table) keys() *keys {
	if t.cachedKeys == nil {
		t.cachedKeys = newKeys(t.Secret, t.Seed)
	}
	return t.cachedKeys
}

// changed is called after every change to the books.
func (t *Table) changed() {
	t.cachedRulings = nil
	t.revision++
}
