package online

import (
	"slices"
	"strings"

	"tournament-duel/duel"
)

// Matches returns the series so far. A match begins once both players have asked for it.
func (t *Table) Matches() []Ruling {
	if t.cachedRulings != nil {
		return t.cachedRulings
	}
	var rest [2]cursor
	for role, pages := range t.Books {
		rest[role] = cursor{moves: pages.moves(), last: pages.last()}
	}
	for number := 0; ; number++ {
		r := referee{Ruling: Ruling{Number: number, Record: t.Terms, Here: sideOf(t.Role, number)}}
		r.Record.ID += uint32(number)
		for role := range Role(2) {
			side, later := sideOf(role, number), &rest[role]
			r.cursors[side] = *later
			r.cursors[side].moves, later.moves, r.Rematch[side] = strings.Cut(later.moves, rematch)
			later.at += len(r.cursors[side].moves) + len(rematch)
		}
		r.run()
		t.cachedRulings = append(t.cachedRulings, r.Ruling)
		if !r.Over || r.Rematch != [2]bool{true, true} {
			return t.cachedRulings
		}
	}
}

// sideOf returns the side that a player leads in a match. They swap for each.
func sideOf(role Role, match int) duel.Side { return duel.Side((int(role) + match) % 2) }

// Current returns the last match of the series.
func (t *Table) Current() Ruling {
	all := t.Matches()
	return all[len(all)-1]
}

// Match returns a match by its number, or the last if the series has not got so far.
func (t *Table) Match(number int) Ruling {
	all := t.Matches()
	return all[min(number, len(all)-1)]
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

// Listed returns the matches that have not been deleted.
func (t *Table) Listed() []Ruling {
	return slices.DeleteFunc(slices.Clone(t.Matches()), func(m Ruling) bool { return slices.Contains(t.Deleted, m.Number) })
}

// Delete takes a match off the list. Without its current match, a series is [Table.Abandoned].
func (t *Table) Delete(number int) { t.Deleted = append(t.Deleted, number) }

// Abandoned reports whether the player has deleted the current match, and so wants to hear no more of the series.
func (t *Table) Abandoned() bool { return slices.Contains(t.Deleted, t.Current().Number) }

// Restore takes an abandoned series up again.
func (t *Table) Restore() {
	t.Deleted = slices.DeleteFunc(t.Deleted, func(number int) bool { return number == t.Current().Number })
}

// Resign gives up the current match.
func (t *Table) Resign() {
	if !t.Current().Over && t.Playable() {
		t.write(t.letterWith(resign))
	}
}

// AskForRematch asks for a rematch, or agrees to one.
func (t *Table) AskForRematch() {
	if m := t.Current(); m.Over && !m.Rematch[m.Here] && t.Playable() {
		t.write(t.letterWith(rematch))
	}
}

// give makes the move that is awaited here. A secret one is sealed, and shown once the rival is bound too.
func (t *Table) give(m move) {
	switch current := t.Current(); current.Steps[current.Here] {
	case MustMove:
		t.write(t.letterWith(m))
	case MustSeal:
		l := t.letterWith("")
		l.Sealed = commitment{At: len(t.own().moves()), Move: m}
		t.write(l)
		t.openSealed()
	}
}

// openSealed shows the player's sealed move, if the rival can no longer profit by it.
func (t *Table) openSealed() {
	sealed := t.own().last().Sealed
	if !sealed.made() {
		return
	}
	current := t.Current()
	if current.Steps[current.Here] != MustOpen || !t.Playable() {
		return
	}
	l := t.letterWith(sealed.Move)
	l.Opened = sealed
	if current.Steps[current.Here.Rival()] == MustOpen {
		l.Trusted = t.rivals().last().Sealed
	}
	t.write(l)
}

// letterWith returns the player's last page with one more move on it.
func (t *Table) letterWith(m move) letter {
	l := t.own().last()
	l.Moves += m
	l.Rival = t.rivalKey()
	l.Sealed = commitment{}
	if m != resign && m != rematch { // any other move is made only once the rival's commitment has been kept
		l.Trusted = commitment{}
	}
	return l
}

func (t *Table) write(l letter) {
	t.own().write(l)
	t.Delivery = Delivery{}
	t.changed()
}
