package online

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tournament-duel/duel"
)

// A Table is one player's copy of a series of matches. It can be stored as JSON.
type Table struct {
	Invitation
	Seat Seat `json:"seat"`
	// Seed is known only to this player's devices. It gives their signing key and their salts.
	Seed  []byte  `json:"seed"`
	Books [2]book `json:"books"`
	// Taken is set if someone else has accepted the invitation first.
	Taken bool `json:"taken,omitzero"`
	// Newest is the version of any letter that was too new to be read.
	Newest int `json:"newest,omitzero"`

	// matches are what the books come to, or nil if they have changed since.
	matches []Match
}

func (t *Table) sit(crypto Crypto, seat Seat, name string) {
	t.Seat = seat
	t.Seed = crypto.Random(secretSize)
	t.Books[seat].write(letter{Version: version, Seat: seat, Name: name})
}

// Validate returns an error if the table cannot be played at.
func (t Table) Validate() error {
	sound := len(t.Secret) == secretSize && len(t.Seed) == secretSize && t.Seat <= Guest && CheckName(t.Host) == nil
	for seat, pages := range t.Books {
		for number, l := range pages {
			sound = sound && l.wellFormed() && (!l.written() || l.Seat == Seat(seat) && l.Page == number)
		}
	}
	if !sound {
		return errors.New("its live match is garbled")
	}
	return t.Terms.Validate()
}

// Covers reports whether the table is the other one, as far on or further.
func (t *Table) Covers(other *Table) bool {
	for seat, pages := range other.Books {
		for number, l := range pages {
			if !t.Books[seat].page(number).covers(l) {
				return false
			}
		}
	}
	return slices.Equal(t.Seed, other.Seed)
}

// Merge takes in whatever is news in another copy of the table.
func (t *Table) Merge(other *Table) {
	for _, pages := range other.Books {
		for _, l := range pages {
			t.take(l, false)
		}
	}
}

// HeardFromFriend reports whether any letter of the other player's has come.
func (t *Table) HeardFromFriend() bool { return len(t.Books[t.Seat.Other()]) > 0 }

// Name returns a player's name, or nothing for a guest who has yet to come.
func (t *Table) Name(seat Seat) string {
	if seat == Host {
		return t.Host
	}
	return t.Books[seat].page(0).Name
}

// Friend returns the other player's name.
func (t *Table) Friend() string { return t.Name(t.Seat.Other()) }

// Lacking reports whether there are moves that this table has yet to hear of, as on a device that is new to it.
// Nothing can be played until it has.
func (t *Table) Lacking() bool {
	_, own, whole := t.Books[t.Seat].read()
	if !whole {
		return true
	}
	rival := t.Books[t.Seat.Other()]
	if _, _, whole := rival.read(); !whole && (len(rival) > 0 || own.Rival != "") {
		return true
	}
	return t.Current().behind
}

// YourTurn reports whether the player here can make a move.
func (t *Table) YourTurn() bool {
	m := t.Current()
	return m.Awaited[m.Here] && t.Playable()
}

// Playable reports whether both players are at the table, and nothing keeps them from going on.
func (t *Table) Playable() bool {
	return t.Friend() != "" && t.Obstacle() == nil && !t.Lacking()
}

// Obstacle returns what has stopped the series, or nil.
func (t *Table) Obstacle() error {
	switch m := t.Current(); {
	case t.Taken:
		return errors.New("someone has accepted this invitation already")
	case t.TooNew():
		return errors.New("your friend has a newer version of the game, so update yours to play on")
	case m.Fault != nil:
		return fmt.Errorf("the match is stopped, because %s %w", t.names(m)[m.Fault.Side], m.Fault.Cause)
	}
	return nil
}

// TooNew reports whether the rival's game is of a later version, whose letters this one cannot read.
func (t *Table) TooNew() bool { return t.Newest > version }

// Current returns the last match of the series.
func (t *Table) Current() Match { return t.Match(len(t.Matches()) - 1) }

// Match returns a match by its number, or the last if the series has not got so far.
func (t *Table) Match(number int) Match {
	all := t.Matches()
	return all[min(max(number, 0), len(all)-1)]
}

// Score returns the matches won and lost here, up to and including one.
func (t *Table) Score(through int) (won, lost int) {
	for _, m := range t.Matches() {
		switch {
		case !m.Over || m.Number > through:
		case m.Winner == m.Here:
			won++
		default:
			lost++
		}
	}
	return won, lost
}

// Matches returns the series so far. A match begins once both players have asked for it.
func (t *Table) Matches() []Match {
	if t.matches != nil {
		return t.matches
	}
	var rest [2]hand
	for seat, pages := range t.Books {
		rest[seat].moves, rest[seat].last, _ = pages.read()
	}
	for number := 0; ; number++ {
		r := referee{Match: Match{Number: number, Record: t.Terms, Here: sideOf(t.Seat, number)}}
		r.Record.ID += uint32(number)
		for seat := range rest {
			h, side := &rest[seat], sideOf(Seat(seat), number)
			r.hands[side] = *h
			r.hands[side].moves, h.moves, r.Again[side] = strings.Cut(h.moves, again)
			h.at += len(r.hands[side].moves) + len(again)
		}
		r.run()
		t.matches = append(t.matches, r.Match)
		if !r.Over || r.Again != [2]bool{true, true} {
			return t.matches
		}
	}
}

// sideOf returns the side that a seat leads in a match. They swap for each.
func sideOf(seat Seat, match int) duel.Side { return duel.Side((int(seat) + match) % 2) }

// Resign gives up the current match.
func (t *Table) Resign() {
	if m := t.Current(); !m.Over && t.Playable() {
		t.add(resign, nil)
	}
}

// AskAgain asks for a rematch, or agrees to one.
func (t *Table) AskAgain() {
	if m := t.Current(); m.Over && !m.Again[m.Here] && t.Playable() {
		t.add(again, nil)
	}
}

// give makes the move that is awaited here. A secret one is sealed, and shown once the rival's is bound too.
func (t *Table) give(m move) {
	if !t.Current().Secret {
		t.add(m, nil)
		return
	}
	moves, _, _ := t.Books[t.Seat].read()
	t.add("", func(l *letter) { l.Sealed = pledge{At: len(moves), Move: m} })
	t.reveal()
}

// reveal shows the sealed move, if the rival can no longer profit by it.
func (t *Table) reveal() {
	_, own, _ := t.Books[t.Seat].read()
	m := t.Current()
	if !own.Sealed.made() || !m.Secret || !m.RivalSealed && !m.rivalShown || !t.Playable() {
		return
	}
	_, rival, _ := t.Books[t.Seat.Other()].read()
	t.add(own.Sealed.Move, func(l *letter) {
		l.Opened = own.Sealed
		if m.RivalSealed {
			l.Trusted = rival.Sealed
		}
	})
}

// add writes a move on the last page, with any other change to it.
func (t *Table) add(m move, change func(*letter)) {
	_, l, _ := t.Books[t.Seat].read()
	l.Message = ""
	l.Moves += m
	l.Rival = t.rivalKey()
	l.Sealed = pledge{}
	if m != resign && m != again { // any other move is made only once the rival's pledge has been kept
		l.Trusted = pledge{}
	}
	if change != nil {
		change(&l)
	}
	t.Books[t.Seat].write(l)
	t.matches = nil
}

// rivalKey returns the key that holds the other seat, or nothing while that is free.
func (t *Table) rivalKey() string {
	_, own, _ := t.Books[t.Seat].read()
	key := own.Rival
	for _, l := range t.Books[t.Seat.Other()] {
		key = cmp.Or(key, l.Key)
	}
	return key
}

// admits reports whether a letter is by one of the two players. The first key to write from the other seat holds it.
func (t *Table) admits(l letter, ownKey string) bool {
	if l.Seat == t.Seat || l.Key == ownKey {
		return l.Seat == t.Seat && l.Key == ownKey
	}
	if key := t.rivalKey(); key != "" {
		return l.Key == key
	}
	return l.Rival == ownKey || len(t.Books[t.Seat]) > 0
}

// take keeps a player's letter if it is news, and reports whether it was. If the two have gone different ways
// the one held stays, unless overrule is set.
func (t *Table) take(l letter, overrule bool) bool {
	pages := &t.Books[l.Seat]
	held := pages.page(l.Page)
	switch {
	case held.covers(l):
		return false
	case l.covers(held):
	case overrule:
		*pages = (*pages)[:l.Page]
	default:
		return false
	}
	pages.put(l)
	t.matches = nil
	return true
}

// guestKey returns the key that the host has answered, or nothing before the host's first move.
func (t *Table) guestKey() string {
	_, host, _ := t.Books[Host].read()
	return host.Rival
}

func (t *Table) setTaken(taken bool) (changed bool) {
	changed = t.Taken != taken
	t.Taken = taken
	return changed
}
