package library

import (
	"fmt"
	"iter"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/store"
)

// A SavedMatch is a match in a store.
type SavedMatch = store.Save[play.Game]

// Matches returns the matches in a store.
func Matches(s *store.Store) store.Kind[play.Game] {
	return store.Kind[play.Game]{
		Store: s, Name: "match", ID: matchID, Merge: mergeMatches, IsOpen: (*play.Game).IsOpen,
		Upgrade: func(old store.Old) (*play.Game, error) { return upgradeMatch(s, old) },
	}
}

func matchID(game *play.Game) string {
	if game.Has(play.Friend) {
		return sharedMatchID(&game.Record)
	}
	return fmt.Sprint(game.Record.ID, " ", game.Seed)
}

// sharedMatchID is the same at both friends' devices.
func sharedMatchID(r *record.Record) string { return fmt.Sprint(r.ID) }

// mergeMatches keeps the later state. From the friend's copy of a match by link it takes the choices, and never the seat.
func mergeMatches(held, other *play.Game) bool {
	if held.Remote == other.Remote {
		return store.Later((*play.Game).Covers)(held, other)
	}
	if !held.IsLive() && held.Relate(&other.Record) == play.Later {
		held.Record = other.Record
		held.ResumePoint = play.ResumePoint{}
		if held.Finished() {
			held.Status = play.EndingDue
		}
	}
	return true
}

// FindByLink returns the save that a turn link belongs to, or nil. Of a match that has branched, it returns the closest.
func FindByLink(s *store.Store, sent *record.Record) *SavedMatch {
	var closest *SavedMatch
	for _, save := range Matches(s).Find(sharedMatchID(sent)) {
		if closest == nil || save.Value.Relate(sent) < closest.Value.Relate(sent) {
			closest = save
		}
	}
	return closest
}

// A MatchSummary is the part of a saved match that is quick to read.
type MatchSummary struct {
	ModeKey   string `json:"quest"`
	Temporary bool   `json:"fleeting"`
	facts     *Facts
}

// MatchesWhere loads each match whose summary passes a test, the last played first.
func MatchesWhere(s *store.Store, passes func(*MatchSummary) bool) iter.Seq[*SavedMatch] {
	return Matches(s).Where(func(e *store.Entry) bool { return passes(store.Summary[MatchSummary](e)) })
}

// OpenMatches loads each open match that has a mode key, the last played first.
func OpenMatches(s *store.Store, modeKey string) iter.Seq[*SavedMatch] {
	return Matches(s).Where(func(e *store.Entry) bool { return e.Open && store.Summary[MatchSummary](e).ModeKey == modeKey })
}

// Facts are what the Library filters matches by. They are zero for one that is damaged.
type Facts struct {
	Set              duel.RuleSet
	Finished, ByLink bool
}

// FactsOf replays a match to learn its facts.
func FactsOf(game *play.Game) Facts {
	return Facts{Set: game.Record.Rules.Set.WithoutPowers(), Finished: game.Finished(), ByLink: game.Has(play.Friend) && !game.IsLive()}
}

// CachedFacts is [FactsOf] for an entry of [Matches]. Only the first asking is slow.
func CachedFacts(s *store.Store, entry *store.Entry) Facts {
	summary := store.Summary[MatchSummary](entry)
	if summary.facts == nil {
		summary.facts = &Facts{}
		if save := Matches(s).Load(entry.Key); save != nil {
			*summary.facts = FactsOf(&save.Value)
		}
	}
	return *summary.facts
}
