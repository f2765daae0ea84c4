// Package settings holds the player's preferences.
package settings

import (
	"bytes"
	"encoding/json"
	"errors"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/store"
)

// Key is the settings' key in a store.
const Key = "settings"

// The upper ends of the settings' ranges.
const (
	MaxVolume = 10
	MaxSpeed  = 8
)

// Settings are the player's preferences. Only those that the player has changed are stored, so no field may be omitted from JSON.
type Settings struct {
	Effects int  `json:"effects"`
	Music   int  `json:"music"`
	Muted   bool `json:"muted"`
	// ReducedMotion is nil to follow the system.
	ReducedMotion *bool `json:"reducedMotion"`
	// Speed is how many times faster than normal a battle is shown.
	Speed int `json:"speed"`
	// NewMatch is how Classic was last set, or zero.
	NewMatch ClassicSetup `json:"newMatch"`
	// DraftMasks has the teams of Versus picked in turns, and not dealt.
	DraftMasks bool `json:"draftMasks"`
	// Name is what friends call the player, or empty if they have never given one.
	Name string `json:"name"`
	// NoSemesterEvents turns off the random events in new terms of Semester.
	NoSemesterEvents bool `json:"noSemesterEvents"`
	// WarnedOfLoss is set once the player has been told that this browser may clear the store. It is never imported.
	WarnedOfLoss bool `json:"warnedOfLoss"`
}

// A ClassicSetup is what a player chooses before a classic match. Whoever offers it again checks that it is legal.
type ClassicSetup struct {
	// Draft counts only under Arena.
	Game  duel.RuleSet `json:"game"`
	Draft bool         `json:"draft"`
	Coins int          `json:"coins"`
	Seats [2]play.Seat `json:"seats"`
}

// Load returns the settings as they are stored now.
func Load(s *store.Store) Settings {
	loaded, _ := stored(s).Get().settings() // the store hands out only what is valid
	return loaded
}

// Change applies a change to the settings as they are stored now, and returns the result.
func Change(s *store.Store, change func(*Settings)) Settings {
	changed := Load(s)
	before := choicesOf(changed)
	change(&changed)
	after := choicesOf(changed)
	stored(s).Update(func(held choices) {
		for name, value := range after {
			if !bytes.Equal(value, before[name]) {
				held[name] = value
			}
		}
	})
	return changed
}

// Collection returns the settings for an import, which takes only those that the player here has not chosen.
func Collection(s *store.Store) store.Collection { return stored(s) }

func stored(s *store.Store) store.Map[choices, json.RawMessage] {
	return store.Map[choices, json.RawMessage]{Store: s, Key: Key, Merge: func(held, imported choices) {
		for name, value := range imported {
			if held[name] == nil && name != "warnedOfLoss" {
				held[name] = value
			}
		}
	}}
}

// choices are the settings that the player has changed, by their names in JSON.
type choices map[string]json.RawMessage

func choicesOf(s Settings) choices {
	var all choices
	if err := convert(s, &all); err != nil {
		panic(err)
	}
	return all
}

// settings returns the usual settings, with the choices made.
func (c choices) settings() (Settings, error) {
	s := Settings{Effects: 8, Music: 6, Speed: 1}
	err := convert(c, &s)
	return s, err
}

// Validate returns an error if a setting is of the wrong type or out of its range.
func (c choices) Validate() error {
	s, err := c.settings()
	if min(s.Effects, s.Music) < 0 || max(s.Effects, s.Music) > MaxVolume || s.Speed < 1 || s.Speed > MaxSpeed {
		return errors.New("a volume or the speed is out of range")
	}
	return err
}

// convert copies fields by their names in JSON.
func convert(from, to any) error {
	data, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, to)
}
