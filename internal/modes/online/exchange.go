package online

import (
	"cmp"
	"slices"
)

// Which letters a table takes in and which it gives out, whether they go by the relay or by link.

// An arrival is how a letter stands to those that a table holds.
type arrival int

const (
	// latest is the last that its writer is known to have written on its page, whether or not it is news.
	latest arrival = iota
	// outdated has been followed by another, or cannot be read.
	outdated
	// forked has gone another way than the page that is held, as when one turn is taken on two devices.
	forked
	// request asks for all the letters.
	request
	// stranger is by neither player.
	stranger
)

// A source says how much a letter of the player's own weighs against a held one that has gone another way.
type source int

const (
	// fromLink yields to the held letter, and so does a letter from another tab or an import.
	fromLink source = iota
	// fromRelay replaces it, so that all of the player's devices settle on the relay's last.
	fromRelay
)

// takeAll takes some letters that have come together, by link or from another copy of the table.
func (t *Table) takeAll(letters []letter) (arrivals []arrival) {
	// The player's own letters say who the rival is, and the rival's say which of the player's own count.
	for _, role := range []Role{t.Role, t.Role.other(), t.Role} {
		for _, l := range letters {
			if l.Role == role && (l.written() || l.Key != "") { // a book can have a blank for a missing page
				arrivals = append(arrivals, t.take(l, fromLink))
			}
		}
	}
	t.openSealed()
	return arrivals
}

// take keeps a letter if it is news. Its signature has been checked.
func (t *Table) take(l letter, from source) arrival {
	switch {
	case !t.admits(l):
		return stranger
	case l.Version > version:
		if l.Version > t.Newest {
			t.Newest = l.Version
			t.revision++
		}
		return outdated
	case !l.written():
		if l.Role != t.Role && !t.Requested {
			t.Requested = true
			t.revision++
		}
		return request
	case l.Role == t.Role:
		return t.takeOwn(l, from)
	}
	return t.takeRivals(l)
}

// admits reports whether a letter is by one of the two players. The first key that the host hears from is the guest's for good.
func (t *Table) admits(l letter) bool {
	ownKey := t.keys().public
	if l.Role == t.Role {
		return cmp.Or(l.Key, ownKey) == ownKey // a letter that was written here has no key until it is packed
	}
	if key := t.rivalKey(); key != "" {
		return l.Key == key
	}
	// A host's new device must first learn from their own letter whether they have met anyone.
	return l.Role <= Guest && l.Key != ownKey && (t.Role == Guest || t.own().complete())
}

// rivalKey returns the other player's key, or nothing until the two have met.
func (t *Table) rivalKey() string {
	var key string
	for _, l := range *t.own() {
		key = cmp.Or(key, l.Rival)
	}
	for _, l := range *t.rivals() {
		key = cmp.Or(key, l.Key)
	}
	return key
}

func (t *Table) takeRivals(l letter) arrival {
	held := t.rivals().page(l.Page)
	switch news := !held.covers(l); {
	case !l.covers(held) && news:
		return forked
	case !l.covers(held):
		return outdated
	case news:
		t.Requested = false
	case !l.Seen.after(held.Seen):
		return latest
	}
	t.rivals().put(l)
	t.changed()
	return latest
}

func (t *Table) takeOwn(l letter, from source) arrival {
	l.Key, l.Seen, l.Unconfirmed, l.Message = "", nil, false, "" // they are written afresh each time that it is sent
	if key := t.rivalKey(); key != "" && l.Rival != "" && l.Rival != key {
		return outdated // another device has met another guest, and this one keeps its own
	}
	pages := slices.Clone(*t.own())
	held := pages.page(l.Page)
	l.Rival = cmp.Or(l.Rival, held.Rival)
	switch {
	case held.covers(l) && l.covers(held):
		return latest
	case held.covers(l):
		return outdated
	case l.covers(held):
		pages.put(l)
	default:
		// The friend's receipt decides between two branches. Until there is one, the relay does.
		pages = append(pages[:l.Page], l)
		if t.contradicted(pages) || from != fromRelay && !t.contradicted(*t.own()) {
			return outdated
		}
	}
	*t.own() = pages
	t.Delivery = Delivery{}
	t.changed()
	return latest
}

func (t *Table) receiptForOwn(own book) receipt {
	return receiptFor(own.moves(), t.keys().hash(own.last().Sealed))
}

// contradicted reports whether the friend holds moves of this player's that are not in a book.
func (t *Table) contradicted(own book) bool {
	seen, moves := t.rivals().last().Seen, own.moves()
	switch {
	case seen == nil:
		return false
	case seen.Length > len(moves) || seen.Sum != receiptFor(moves[:seen.Length], "").Sum:
		return true
	}
	return seen.Length == len(moves) && seen.Sealed != 0 && *seen != t.receiptForOwn(own)
}

// confirmed reports whether the friend is known to have all that they need of this player's.
func (t *Table) confirmed() bool {
	rivals := t.rivals().last()
	if rivals.Seen != nil {
		return rivals.Rival != "" && *rivals.Seen == t.receiptForOwn(*t.own())
	}
	// With no receipt, only the moves can tell. A host's invitation says all that their first letter does.
	current := t.Current()
	if current.Over {
		return !current.Resigned[current.Here] && !current.Rematch[current.Here]
	}
	return t.Role == Host && t.receiptForOwn(*t.own()) == receipt{}
}

// outgoing returns the letters that the friend may lack or, with everything set, both players' whole books.
// A table with a gap in it asks for them instead.
func (t *Table) outgoing(everything bool) []letter {
	var letters []letter
	if everything { // the rival's come first, so that a new device of theirs knows who is writing
		letters = slices.Clone(*t.rivals())
	}
	incomplete := t.incomplete()
	if everything || !incomplete {
		letters = append(letters, t.ownPages(everything)...)
	}
	letters = slices.DeleteFunc(letters, func(l letter) bool { return !l.written() })
	if incomplete {
		letters = append(letters, letter{Version: version, Role: t.Role})
	}
	return letters
}

// ownPages returns the player's pages, each with the guest's or host's key and a receipt for their moves.
func (t *Table) ownPages(all bool) []letter {
	pages := slices.Clone(*t.own())
	if seen := t.rivals().last().Seen; seen != nil && !all {
		pages = pages[seen.Length/pageSize:]
	}
	seen := receiptFor(t.rivals().moves(), t.rivals().last().Sealed.Hash)
	for i := range pages {
		pages[i].Rival = t.rivalKey()
		pages[i].Seen = &seen
		pages[i].Unconfirmed = !t.confirmed()
		pages[i].Message = ""
	}
	return pages
}

// message returns a letter of [Table.outgoing] as it travels.
func (t *Table) message(l letter) string {
	if l.Role != t.Role {
		return l.Message
	}
	return t.keys().pack(l)
}
