package semester

import (
	"encoding/json"
	"errors"
	"testing"
)

func roundTrip(t *testing.T, record Record) *Record {
	t.Helper()
	data, err := json.Marshal(record)
	if err != nil {
		t.Fatal(err)
	}
	var restored Record
	if err := json.Unmarshal(data, &restored); err != nil {
		t.Fatal(err)
	}
	return &restored
}

func TestRecordsThatBreakTheRulesAreRefused(t *testing.T) {
	stay := Action{Key: Stay}
	for want, turn := range map[error]Turn{
		ErrStepOffGrid:   {Action: Action{Key: North}},
		ErrSummonOffGrid: {stay, Luck{Taminator: &Cell{-1, 40}}},
		ErrOnStudent:     {stay, Luck{Taminator: &Cell{}}},
	} {
		record := Record{World: read(t, "S"), Turns: []Turn{turn}}
		if _, _, err := record.Replay(); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
