package store

import "bytes"

// A Map is one item of named values, such as the settings. All tabs share it, those of earlier releases too.
type Map[M interface {
	~map[string]V
	Value
}, V any] struct {
	Store *Store
	// Key is one word in lower case.
	Key string
	// Merge takes into held whatever it should of an imported map.
	Merge func(held, imported M)
}

// Get returns the map as it is stored now.
func (m Map[M, V]) Get() M {
	if held, _ := load[M](m.Store, m.Key, m.Store.read(m.Key)); held != nil && *held != nil {
		return *held
	}
	return M{}
}

// Update applies a change to the map as it is stored now, and reports whether that made a difference.
// If the write must wait and another tab gets there first, the change is applied again to what that tab has stored.
func (m Map[M, V]) Update(change func(M)) bool {
	s := m.Store
	held := m.Get()
	before := mustMarshal(held)
	change(held)
	if bytes.Equal(before, mustMarshal(held)) {
		return false
	}
	redoEarlier := func() {}
	if earlier := s.pending[m.Key]; earlier != nil && earlier.redo != nil {
		redoEarlier = earlier.redo
	}
	s.write(m.Key, wrap(header{Version: firstVersion, Saved: s.now().UnixMilli()}, held), func() {
		redoEarlier()
		m.Update(change)
	})
	return true
}

func (m Map[M, V]) name() string { return m.Key }

func (Map[M, V]) isOutdated(string) bool { return false }

func (m Map[M, V]) accept(_ string, e envelope) (string, outcome, error) {
	imported, err := Decode[M](e.Value)
	if err == nil && m.Update(func(held M) { m.Merge(held, *imported) }) {
		return m.Key, updated, nil
	}
	return m.Key, known, err
}
