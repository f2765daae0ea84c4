package store

import "bytes"

// A Save is one saved game: a match, a run, a table. Change its Value, and then call Write.
type Save[T Value] struct {
	// Entry is as of the last read or write. Its Key is empty until there has been one.
	Entry
	Value T
	kind  Kind[T]
}

// Write stores the value, now or as soon as there is room. If the save is [Save.Stale], the value is merged
// into what the other tab has stored, and the save stays stale.
func (s *Save[T]) Write() {
	store := s.kind.Store
	now := store.now().UnixMilli()
	s.writeOrMerge(header{Saved: now, Order: max(now, store.lastOrder+1)})
}

// Amend is [Save.Write] for a change that the player has not made by playing. The save keeps its date, and its place in the lists.
func (s *Save[T]) Amend() { s.writeOrMerge(header{Saved: s.Saved.UnixMilli(), Order: s.order}) }

func (s *Save[T]) writeOrMerge(h header) {
	if s.Stale() {
		s.kind.add(&s.Value, h)
	} else {
		s.write(h)
	}
	s.kind.Store.Retry()
}

func (s *Save[T]) write(h header) {
	k := s.kind
	key := s.Key
	if key == "" {
		key = k.freeKey(k.ID(&s.Value))
	}
	h.Version = Version
	h.Open = k.IsOpen != nil && k.IsOpen(&s.Value)
	text := wrap(h, s.Value)
	s.Entry = k.Store.newEntry(key, text, h)
	k.Store.write(key, text, func() {
		if value, _ := load[T](k.Store, key, text); value != nil {
			k.add(value, h)
		}
	})
}

// stored returns the game as another tab has stored it since this save was last read or written, or else nil.
func (s *Save[T]) stored() *Save[T] {
	if s.Key == "" || s.kind.Store.read(s.Key) == s.text {
		return nil
	}
	return s.kind.Load(s.Key)
}

// Stale reports whether another tab has stored the game since this save was last read or written.
func (s *Save[T]) Stale() bool { return s.stored() != nil }

// Refresh reports whether the save was [Save.Stale]. If so, Value is now the two states merged
// or, if they have gone different ways, the other tab's.
func (s *Save[T]) Refresh() bool {
	stored := s.stored()
	if stored == nil {
		return false
	}
	before := mustMarshal(stored.Value)
	if s.kind.ID(&stored.Value) == s.kind.ID(&s.Value) {
		s.kind.Merge(&stored.Value, &s.Value)
	}
	*s = *stored
	if !bytes.Equal(before, mustMarshal(s.Value)) {
		s.Write()
	}
	return true
}

// Delete removes the game, unless another tab has changed it meanwhile.
func (s *Save[T]) Delete() {
	s.kind.Store.Delete(&s.Entry)
	s.Entry = Entry{}
}
