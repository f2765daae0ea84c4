package online

import (
	"crypto/ed25519"
	"math"
	"strings"
)

// What the tests need in order to look into letters, and to play as no honest program would.

// Lacks reports whether another table's player has done anything that this one does not hold.
func (t *Table) Lacks(other *Table) bool {
	held, written := t.Books[other.Role], *other.own()
	return held.moves() != written.moves() || held.last().Sealed.made() != written.last().Sealed.made()
}

// Topic is the table's on the relay.
func (t *Table) Topic() string { return t.topic() }

// Force writes moves, legal or not.
func (t *Table) Force(moves string) { t.write(t.letterWith(moves)) }

// Reword puts another move in the place of the one that has just been opened.
func (t *Table) Reword(m string) {
	l := t.own().last()
	l.Moves = strings.TrimSuffix(l.Moves, l.Opened.Move) + m
	l.Opened.Move = m
	t.write(l)
}

// DropProof takes away the salt of the move that has just been opened.
func (t *Table) DropProof() {
	l := t.own().last()
	l.Opened = commitment{}
	t.write(l)
}

// Upgrade has the next letter claim a later version.
func (t *Table) Upgrade() {
	l := t.letterWith("a")
	l.Version++
	t.write(l)
}

// SealedMove returns the player's own.
func (t *Table) SealedMove() string { return t.own().last().Sealed.Move }

// TeamMove is the move that fields a team.
var TeamMove = teamMove //nolint:gochecknoglobals // it only names a function

// Plain returns the letter in a message, as a holder of the invitation can read it.
func (t *Table) Plain(message string) string {
	plain := decrypt(t.keys().shared, message)
	return string(plain[min(len(plain), ed25519.SignatureSize):])
}

// Messages returns those of a link.
func (l MoveLink) Messages() []string { return l.messages }

// Forge returns a message that this table's player has signed, with moves for a role.
func (t *Table) Forge(role Role, moves string) string {
	return t.keys().pack(letter{Version: version, Role: role, Name: "Forger", Moves: t.Books[role].moves() + moves})
}

// SignedLink returns a move link with any text for its letter, properly signed and encrypted.
func (t *Table) SignedLink(body string) MoveLink {
	k := t.keys()
	return MoveLink{messages: []string{encrypt(k.shared, append(ed25519.Sign(k.signing, []byte(body)), body...))}}
}

// PublicKey is the player's own.
func (t *Table) PublicKey() string { return t.keys().public }

// LargestMessage returns the message of a letter with every field at its longest.
func LargestMessage(team string) string {
	k := newKeys(newSecret(), newSecret())
	own := commitment{At: maxPages * pageSize, Move: team}
	return k.pack(letter{
		Version: version, Role: Guest, Name: strings.Repeat("<", MaxName), Rival: k.public, Page: maxPages - 1,
		Moves: strings.Repeat("a", pageSize), Sealed: own, Opened: own, Trusted: commitment{At: own.At, Hash: k.public},
		Seen: &receipt{Length: own.At, Sum: math.MaxUint32, Sealed: math.MaxUint32}, Unconfirmed: true,
	})
}
