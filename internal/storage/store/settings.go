package store

import (
	"errors"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
)

const settingsKey = "settings"

// The upper ends of the settings' ranges.
const (
	MaxVolume = 10
	MaxSpeed  = 8
)

// Settings are the player's preferences.
type Settings struct {
	Effects int  `json:"effects"`
	Music   int  `json:"music"`
	Muted   bool `json:"muted"`
	// ReducedMotion is nil to follow the system.
	ReducedMotion *bool `json:"reducedMotion"`
	// Speed is how many times faster than normal a battle is shown.
	Speed int `json:"speed"`
	// Table shows the numbers of every pairing in place of the line-up, while ordering and calling.
	Table bool `json:"table,omitzero"`
	// NewMatch is how New match was last set, or zero.
	NewMatch MatchSettings `json:"newMatch,omitzero"`
	// NoSemesterEvents turns off the random events in new terms of Semester.
	NoSemesterEvents bool `json:"noSemesterEvents,omitzero"`
	// WarnedOfLoss is set once the player has been told that this browser may clear the store.
	WarnedOfLoss bool `json:"warnedOfLoss,omitzero"`
}

// MatchSettings are what a player chooses before a match. Whoever offers them again checks that they are legal.
type MatchSettings struct {
	// Game is the rule set without powers. Powers and Draft count only in a game that has them.
	Game   duel.RuleSet `json:"game"`
	Powers bool         `json:"powers"`
	Draft  bool         `json:"draft"`
	Coins  int          `json:"coins"`
	Seats  [2]play.Seat `json:"seats"`
}

func defaultSettings() Settings { return Settings{Effects: 8, Music: 6, Speed: 1} }

// Validate returns an error if a setting is out of its range.
func (s Settings) Validate() error {
	if min(s.Effects, s.Music) < 0 || max(s.Effects, s.Music) > MaxVolume || s.Speed < 1 || s.Speed > MaxSpeed {
		return errors.New("a volume or the speed is out of range")
	}
	return nil
}

// Settings returns the stored settings, or else the usual ones.
func (s *Store) Settings() Settings {
	if item := load(s, settingsKey, defaultSettings()); item != nil {
		return item.Value
	}
	return defaultSettings()
}

// ChangeSettings applies a change to the settings as they are stored now, and returns the result.
func (s *Store) ChangeSettings(change func(*Settings)) Settings {
	settings := s.Settings()
	change(&settings)
	s.write(settingsKey, s.seal(settings))
	return settings
}
