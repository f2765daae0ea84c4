package library

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/store"
)

func TestTitlesStayText(t *testing.T) {
	for title, ok := range map[string]bool{
		"<b>Ω & Я</b>": true, " ": false, "a\nb": false, "\uE000HP\uE002": false, strings.Repeat("é", MaxTitle): true, strings.Repeat("é", MaxTitle+1): false,
	} {
		if err := CheckTitle(title); (err == nil) != ok {
			t.Errorf("%q: %v", title, err)
		}
	}
}

func TestNoTwoTeamsAreListedUnderOneTitle(t *testing.T) {
	clock := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	s := store.New(store.Memory{}, func() time.Time { return clock })
	long := strings.Repeat("é", MaxTitle)
	for i, title := range []string{"Band", "band", "Band", long, long} {
		clock = clock.Add(time.Minute)
		AddTeam(s, Team{Title: title, Team: roster.ReadyTeams()[i%3].Team})
	}
	var got []string
	visible := Teams(s, TeamOwner{})
	for _, kept := range visible {
		got = append(got, kept.Value.Title)
	}
	if want := []string{strings.Repeat("é", MaxTitle-2) + " 2", long, "Band 3", "band 2", "Band"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
