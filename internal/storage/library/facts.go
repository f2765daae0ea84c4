package library

import (
	"iter"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/store"
)

// mostReplayed is how many saves a search may have to replay, which keeps its cost the same for any library.
const mostReplayed = 10

// Facts are what it takes a replay to learn of a saved match. They are zero for one that is damaged.
type Facts struct {
	Set                    duel.RuleSet
	Finished, ByLink, Open bool
}

// A glance is the part of a saved game that is quick to read, and its facts once they are known.
type glance struct {
	ModeKey string
	Remote  [2]bool
	Live    play.Live
	Status  play.Status
	facts   *Facts
}

// Entries lists the stored games, finished or not, the last played first.
func Entries(s *store.Store) []*store.Entry { return s.Entries(matchKind) }

// Load returns the save at a key, or nil if that has gone, is damaged or is no match.
func Load(s *store.Store, key string) *Save {
	if !strings.HasPrefix(key, matchKind+".") { // a key can come from a link
		return nil
	}
	return store.Load[play.Game](s, key)
}

// FactsOf returns the facts of an entry. Only the first asking is slow.
func FactsOf(s *store.Store, entry *store.Entry) Facts {
	g := store.Glance[glance](entry)
	if g.facts == nil {
		g.facts = &Facts{}
		if save := Load(s, entry.Key); save != nil {
			game := &save.Value
			*g.facts = Facts{Set: game.Record.Rules.Set.WithoutPowers(), Finished: game.Finished(), ByLink: game.Has(play.Friend) && !game.IsLive(), Open: game.WantsPlayer()}
		}
	}
	return *g.facts
}

// LastOpen returns the last played of the games that still want the player, or nil.
func LastOpen(s *store.Store) *Save { return lastOpen(s, func(*glance) bool { return true }) }

// LastOpenFor is [LastOpen] among the games of one quest.
func LastOpenFor(s *store.Store, modeKey string) *Save {
	return lastOpen(s, func(g *glance) bool { return g.ModeKey == modeKey })
}

// lastOpen passes over any number of saves that say that they are retired. Those of
// the first release do not say, so it gives up after the last few of them.
func lastOpen(s *store.Store, wanted func(*glance) bool) *Save {
	replayed := 0
	for _, entry := range Entries(s) {
		if g := store.Glance[glance](entry); g.Status == play.Closed || !wanted(g) {
			continue
		}
		if FactsOf(s, entry).Open {
			return Load(s, entry.Key)
		}
		replayed++
		if replayed == mostReplayed {
			break
		}
	}
	return nil
}

// Unretired yields the games of a quest that are not marked as retired, as none of the first release is.
func Unretired(s *store.Store, modeKey string) iter.Seq[*play.Game] {
	return func(yield func(*play.Game) bool) {
		for _, entry := range Entries(s) {
			if g := store.Glance[glance](entry); g.Status == play.Closed || g.ModeKey != modeKey {
				continue
			}
			if save := Load(s, entry.Key); save != nil && !yield(&save.Value) {
				return
			}
		}
	}
}

// Recent yields the last few games that were played, the latest first.
func Recent(s *store.Store) iter.Seq[*Save] {
	return func(yield func(*Save) bool) {
		entries := Entries(s)
		for _, entry := range entries[:min(len(entries), mostReplayed)] {
			if save := Load(s, entry.Key); save != nil && !yield(save) {
				return
			}
		}
	}
}

// Kinds tells an import how to check what the library holds, and which of two states of a match is the later.
func Kinds() map[string]store.Kind {
	return map[string]store.Kind{
		matchKind: store.KindOf((*play.Game).Covers),
		runKind:   store.KindOf((*Attempt).Covers),
		tableKind: store.KindOf((*online.Table).Covers),
		teamKind:  store.KindOf[Team](nil),
	}
}
