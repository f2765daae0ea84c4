package online

import "strings"

const (
	// version is the newest kind of letter that this program reads, and the one that it writes.
	version = 1
	// pageSize is the most bytes of moves in a letter. With all the rest it keeps a message under [MaxMessage].
	pageSize = 1800
	// mostPages is more than the longest match fills.
	mostPages = 256
)

// A Seat is one of the two players. They keep it from match to match, while their sides change.
type Seat uint8

// The seats. The host leads Team 1 in the first match.
const (
	Host Seat = iota
	Guest
)

// Other returns the other player's seat.
func (s Seat) Other() Seat { return 1 - s }

// A letter is all that one player has done. A list of moves that outgrows a letter goes on in another page.
// A letter with no name asks whoever holds the pages to send them again.
type letter struct {
	Version int    `json:"version"`
	Seat    Seat   `json:"seat,omitzero"`
	Name    string `json:"name,omitzero"`
	// Key is the public key that has signed the letter, and Rival that of the other seat, if it is known.
	Key   string `json:"key,omitzero"`
	Rival string `json:"rival,omitzero"`
	Page  int    `json:"page,omitzero"`
	Moves string `json:"moves,omitzero"`
	// Sealed is the next move, while that is secret. Opened is the last that was.
	Sealed pledge `json:"sealed,omitzero"`
	Opened pledge `json:"opened,omitzero"`
	// Trusted is the rival's sealed move, on the strength of which this player's has been shown.
	Trusted pledge `json:"trusted,omitzero"`
	// Message is the letter as the relay carried it. It is kept so that the rival's can be sent again.
	Message string `json:"message,omitzero"`
}

// A pledge is a commitment to a move. Which fields it has depends on who holds it: see [keys.pack].
type pledge struct {
	// At is the place of the move in its player's list.
	At   int    `json:"at,omitzero"`
	Hash string `json:"hash,omitzero"`
	Move move   `json:"move,omitzero"`
	Salt string `json:"salt,omitzero"`
	// Box is the move encrypted for its own player's other devices.
	Box string `json:"box,omitzero"`
}

func (p pledge) made() bool { return p != pledge{} }

func (l letter) written() bool { return l.Name != "" }

func (l letter) wellFormed() bool {
	return l.Seat <= Guest && l.Page >= 0 && l.Page < mostPages && len(l.Moves) <= pageSize && (!l.written() || CheckName(l.Name) == nil)
}

// covers reports whether the letter holds all that another of its page does.
func (l letter) covers(other letter) bool {
	if !l.written() || !other.written() {
		return !other.written()
	}
	if l.Moves != other.Moves {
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

// read returns the moves as far as they are unbroken, the page on which they end, and whether that is the last.
func (b book) read() (moves string, last letter, whole bool) {
	var all strings.Builder
	for number, page := range b {
		all.WriteString(page.Moves)
		if len(page.Moves) < pageSize {
			return all.String(), page, page.written() && number == len(b)-1
		}
		last = page
	}
	return all.String(), last, false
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
