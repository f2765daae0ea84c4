package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// A Kind tells an import about the items of one kind. Its zero value takes any, and knows only equal ones for the same.
type Kind struct {
	check  func(text string) error
	covers func(later, earlier string) bool
}

// KindOf returns the kind whose values are Ts. Covers, if set, reports whether one holds all that another does.
func KindOf[T Value](covers func(later, earlier *T) bool) Kind {
	kind := Kind{check: func(text string) error {
		_, err := unseal(text, new(T))
		return err
	}}
	if covers != nil {
		kind.covers = func(laterText, earlierText string) bool {
			var later, earlier T
			_, laterErr := unseal(laterText, &later)
			_, earlierErr := unseal(earlierText, &earlier)
			return laterErr == nil && earlierErr == nil && covers(&later, &earlier)
		}
	}
	return kind
}

// A Report says what has come of an import so far.
type Report struct {
	// Each game and team counts once: as new here, as a later state of one that was here, as here already, or as damaged and set aside.
	Added, Updated, Known, Damaged int
	// Unsaved counts those of the added and updated that the backend refused.
	Unsaved int
	// Settings and Progress tell whether the file's settings were taken, and whether any of its bests was better.
	Settings, Progress bool
}

// An Import adds what an exported file holds to a store, an item at a time. It looks at every
// item before it writes any, so after an error the store is unchanged.
type Import struct {
	Report

	store    *Store
	kinds    map[string]Kind
	items    bundleItems
	keys     []string
	steps    int
	settings Settings
	bests    Bests
}

// BeginImport reads an exported file as far as is quick. Kinds need not have every kind.
func (s *Store) BeginImport(text string, kinds map[string]Kind) (*Import, error) {
	b, err := parseBundle(text)
	if err != nil {
		return nil, err
	}
	return &Import{store: s, kinds: kinds, items: b.Items, keys: slices.Sorted(maps.Keys(b.Items)), settings: defaultSettings()}, nil
}

// Done returns the part of the work that is done, from 0 to 1.
func (im *Import) Done() float64 {
	if len(im.keys) == 0 {
		return 1
	}
	return float64(im.steps) / float64(2*len(im.keys))
}

// Step deals with one item, until [Import.Done] is 1 or there is an error.
func (im *Import) Step() error {
	step := im.steps
	switch count := len(im.keys); {
	case step < count:
		if err := im.inspect(im.keys[step]); err != nil {
			return fmt.Errorf("its item %.40q cannot be read: %w", im.keys[step], err)
		}
	case step < 2*count:
		im.take(im.keys[step-count])
	default:
		return nil
	}
	im.steps++
	return nil
}

func (im *Import) inspect(key string) (err error) {
	switch text := string(im.items[key]); {
	case key == settingsKey:
		_, err = unseal(text, &im.settings)
	case key == bestsKey:
		_, err = unseal(text, &im.bests)
	case !validKey(key):
		err = errors.New("that is not a name that the game gives")
	default:
		_, err = unseal(text, new(anything))
	}
	return err
}

func (im *Import) take(key string) {
	s := im.store
	switch key {
	case settingsKey:
		im.Settings = true
		s.ChangeSettings(func(own *Settings) {
			im.settings.WarnedOfLoss = own.WarnedOfLoss // which is about this browser, and no preference
			*own = im.settings
		})
	case bestsKey:
		before := s.Bests()
		s.Achieve(im.bests)
		im.Progress = !maps.Equal(before, s.Bests())
	default:
		im.adopt(key, string(mustMarshal(im.items[key])))
	}
}

// adopt stores an item under its key or, if another has that, under the next that is free.
// If it meets another state of the same item on the way, the later of the two stays.
func (im *Import) adopt(key, text string) {
	s, kind := im.store, im.kinds[kindOf(key)]
	if kind.check != nil && kind.check(text) != nil {
		s.keepDamaged(key, text)
		im.Damaged++
		return
	}
	count := &im.Added
	for held := s.read(key); held != ""; held = s.read(key) {
		if sameValue(held, text) || kind.covers != nil && kind.covers(held, text) {
			im.Known++
			return
		}
		if kind.covers != nil && kind.covers(text, held) {
			count = &im.Updated
			break
		}
		key = keyFor(kindOf(key), key)
	}
	*count++
	if !s.write(key, text) {
		im.Unsaved++
	}
}

func sameValue(a, b string) bool {
	var first, second anything
	_, firstErr := unseal(a, &first)
	_, secondErr := unseal(b, &second)
	return firstErr == nil && secondErr == nil && bytes.Equal(mustMarshal(first), mustMarshal(second))
}
