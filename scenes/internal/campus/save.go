package campus

import (
	"cmp"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
)

type savedGame = store.Save[library.CampusGame]

// latestSave returns the latest game whose ending is unread, or else the latest in progress, or else nil.
func latestSave(s *store.Store) *savedGame {
	var latest *savedGame
	for saved := range library.CampusGames(s).Open() {
		if saved.Value.Over() {
			return saved
		}
		latest = cmp.Or(latest, saved)
	}
	return latest
}

// save stores the game with all that it has earned.
func (s *session) save() {
	game, err := s.game.Save()
	if err != nil {
		s.sh.Alert("This game cannot be saved.")
		return
	}
	s.saved.Value.Game = game
	s.saved.Value.Log = lastOfLog(s.log)
	s.saved.Value.Changes++
	// The game goes first, because the best can be had again from it.
	s.saved.Write()
	s.recordBest()
}

func (s *session) recordBest() {
	if s.game.Outcome() == campus.Graduated {
		progress.Load(s.sh.Store).Graduate(s.game.World(), s.game.Look().Tick)
	}
}

// giveWay reports whether another tab has played on in the game, in which case it shows that as it stands.
func (s *session) giveWay() bool {
	if !s.saved.Refresh() {
		return false
	}
	if s.saved.Value.Closed {
		Open(s.sh)
		s.sh.Notify("This game has been finished in another tab or window.")
	} else {
		resume(s.sh, s.saved)
		s.sh.TellOfOtherTab("game")
	}
	return true
}

// markRead closes a game whose ending has been read.
func (s *session) markRead() {
	s.saved.Value = library.CampusGame{ID: s.saved.Value.ID, Closed: true}
	s.saved.Write()
}
