package online

import "strings"

// What the tests need in order to play as no honest program would.

// Agrees reports whether two tables hold the same moves and pledges, whoever's they are.
func (t *Table) Agrees(other *Table) bool {
	for seat := range t.Books {
		moves, last, _ := t.Books[seat].read()
		otherMoves, otherLast, _ := other.Books[seat].read()
		if moves != otherMoves || last.written() != otherLast.written() || last.Sealed.made() != otherLast.Sealed.made() {
			return false
		}
	}
	return true
}

// Force writes moves, legal or not.
func (t *Table) Force(moves string) { t.add(moves, nil) }

// Reword puts another move in the place of the one that has just been opened.
func (t *Table) Reword(m string) {
	l := &t.Books[t.Seat][0]
	l.Moves = strings.TrimSuffix(l.Moves, l.Opened.Move) + m
	l.Opened.Move = m
	t.matches = nil
}

// Upgrade has the next letter claim a later version.
func (t *Table) Upgrade() { t.add("a", func(l *letter) { l.Version++ }) }

// SealedMove returns the player's own.
func (t *Table) SealedMove() string { return t.Books[t.Seat][0].Sealed.Move }

// TeamMove is the move that fields a team.
var TeamMove = teamMove //nolint:gochecknoglobals // it only names a function

// Read returns what a holder of the invitation can read of a message.
func (t *Table) Read(crypto Crypto, message string) (string, error) {
	k, err := newKeys(crypto, t.Secret, t.Seed)
	if err != nil {
		return "", err
	}
	plain, err := k.open(k.shared, message)
	return string(plain), err
}

// Forge returns a message that this table's player has signed, with moves for a seat.
func (t *Table) Forge(crypto Crypto, seat Seat, moves string) (string, error) {
	k, err := newKeys(crypto, t.Secret, t.Seed)
	if err != nil {
		return "", err
	}
	held, _, _ := t.Books[seat].read()
	return k.pack(letter{Version: version, Seat: seat, Name: "Forger", Moves: held + moves})
}

// LargestMessage returns the message of a letter with every field at its longest.
func LargestMessage(crypto Crypto, team string) (string, error) {
	k, err := newKeys(crypto, crypto.Random(secretSize), crypto.Random(secretSize))
	if err != nil {
		return "", err
	}
	own := pledge{At: mostPages * pageSize, Move: team}
	return k.pack(letter{
		Version: version, Seat: Guest, Name: strings.Repeat("<", MaxName), Rival: k.public, Page: mostPages - 1,
		Moves: strings.Repeat("a", pageSize), Sealed: own, Opened: own, Trusted: pledge{At: own.At, Hash: k.public},
	})
}
