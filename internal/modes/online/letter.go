package online

import (
	"hash/crc32"
	"strings"
)

const (
	// version is the newest kind of letter that this program reads, and the one that it writes.
	version = 1
	// pageSize is the most bytes of moves in a letter. With all the rest it keeps a message under [MaxMessage].
	pageSize = 1800
	// maxPages is more than the longest match fills.
	maxPages = 256
)

// A Role is one of the two players. They keep it from match to match, while their sides change.
type Role uint8

// The roles. The host leads Team 1 in the first match.
const (
	Host Role = iota
	Guest
)

func (r Role) other() Role { return 1 - r }

// A letter is all that one player has done. A list of moves that outgrows a letter goes on in another page.
// A letter with no name is a request: it asks for both players' pages to be sent again.
type letter struct {
	Version int    `json:"version"`
	Role    Role   `json:"seat,omitzero"`
	Name    string `json:"name,omitzero"`
	// Key is the public key that has signed the letter, and Rival that of the other player, once they have met.
	Key   string `json:"key,omitzero"`
	Rival string `json:"rival,omitzero"`
	Page  int    `json:"page,omitzero"`
	Moves string `json:"moves,omitzero"`
	// Sealed is the next move, while that is secret. Opened is the last that was.
	Sealed commitment `json:"sealed,omitzero"`
	Opened commitment `json:"opened,omitzero"`
	// Trusted is the rival's sealed move, on the strength of which this player's has been shown.
	Trusted commitment `json:"trusted,omitzero"`
	// Seen is how much of the rival's moves the writer has. Letters of release 24388d1 do not say.
	Seen *receipt `json:"seen,omitzero"`
	// Unconfirmed is set if the writer has no receipt for these moves.
	Unconfirmed bool `json:"unconfirmed,omitzero"`
	// Message is the rival's letter as it was signed and encrypted, so that it can be sent back to them.
	Message string `json:"message,omitzero"`
}

// A commitment binds a player to a secret move. Which fields it has depends on who holds it: see [keys.pack].
type commitment struct {
	// At is the place of the move in its player's list.
	At   int    `json:"at,omitzero"`
	Hash string `json:"hash,omitzero"`
	Move move   `json:"move,omitzero"`
	Salt string `json:"salt,omitzero"`
	// Box is the move encrypted for its own player's other devices.
	Box string `json:"box,omitzero"`
}

func (c commitment) made() bool { return c != commitment{} }

// A receipt names one state of a player's moves.
type receipt struct {
	Length int    `json:"length,omitzero"`
	Sum    uint32 `json:"sum,omitzero"`
	// Sealed is the checksum of the hash of any sealed move after those.
	Sealed uint32 `json:"sealed,omitzero"`
}

func receiptFor(moves, sealedHash string) receipt {
	return receipt{Length: len(moves), Sum: crc32.ChecksumIEEE([]byte(moves)), Sealed: crc32.ChecksumIEEE([]byte(sealedHash))}
}

// after reports whether the receipt is for more than another. Nil is for nothing.
func (r *receipt) after(other *receipt) bool {
	switch {
	case r == nil || other == nil:
		return r != nil
	case r.Length != other.Length:
		return r.Length > other.Length
	}
	return r.Sealed != 0 && other.Sealed == 0
}

func (l letter) written() bool { return l.Name != "" }

func (l letter) wellFormed() bool {
	inRange := l.Role <= Guest && l.Page >= 0 && l.Page < maxPages && len(l.Moves) <= pageSize
	return inRange && (l.Seen == nil || l.Seen.Length >= 0) && (!l.written() || CheckName(l.Name) == nil)
}

// covers reports whether the letter holds all that another of its page does.
func (l letter) covers(other letter) bool {
	switch {
	case !l.written() || !other.written():
		return !other.written()
	case other.Rival != "" && l.Rival != other.Rival:
		return false
	case l.Moves != other.Moves:
		return strings.HasPrefix(l.Moves, other.Moves)
	}
	return !other.Sealed.made() || l.Sealed == other.Sealed
}

// A book is one player's pages. One that is missing is zero.
type book []letter

func (b book) page(number int) letter {
	if number >= len(b) {
		return letter{}
	}
	return b[number]
}

func (b *book) put(l letter) {
	for len(*b) <= l.Page {
		*b = append(*b, letter{})
	}
	(*b)[l.Page] = l
}

// last returns the page on which the moves end, or break off because the next is missing.
func (b book) last() letter {
	for _, page := range b {
		if len(page.Moves) < pageSize {
			return page
		}
	}
	return b.page(max(len(b)-1, 0))
}

// moves returns the moves as far as no page is missing.
func (b book) moves() string {
	all := b.page(0).Moves
	for number := 1; len(all) == number*pageSize; number++ {
		all += b.page(number).Moves
	}
	return all
}

// complete reports whether no page is missing.
func (b book) complete() bool {
	last := b.last()
	return last.written() && last.Page == len(b)-1 && len(last.Moves) < pageSize
}

// write replaces the last page, and begins others with whatever does not fit it.
func (b *book) write(l letter) {
	for moves := l.Moves; ; l.Page++ {
		l.Moves = moves[:min(len(moves), pageSize)]
		b.put(l)
		if len(moves) < pageSize {
			return
		}
		moves = moves[pageSize:]
	}
}
