package library

import (
	"encoding/json"
	"slices"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
)

// Migrate brings all that earlier releases have stored up to date. Call it at the start, and after an import.
// This file has every step, and no screen knows of an old format.
func Migrate(s *store.Store) {
	s.Migrate(Collections(s))
	adoptName(s)
	progress.Load(s).MigrateUnlocks()
}

// adoptName finds the player's name at their latest table, which is where version 1 had it.
func adoptName(s *store.Store) {
	if settings.Load(s).Name != "" {
		return
	}
	if latest := store.First(Tables(s).Where(func(*store.Entry) bool { return true })); latest != nil {
		settings.Change(s, func(own *settings.Settings) { own.Name = latest.Value.Name() })
	}
}

// upgradeMatch closes a finished match of release 646af06, which marked none. It also awards the match's
// stars, since that release gave them only with the ending, which a reload could skip.
func upgradeMatch(s *store.Store, old store.Old) (*play.Game, error) {
	game, err := store.Decode[play.Game](old.Value)
	if err == nil && game.IsLive() && foldIntoTable(s, game) {
		return nil, nil
	}
	if err != nil || game.Status != play.UnderWay || !game.Finished() {
		return game, err
	}
	game.Status = play.Closed
	for _, rival := range campaign.Rivals() {
		if rival.ModeKey() == game.ModeKey {
			progress.Load(s).Award(rival, rival.Stars(game))
		}
	}
	return game, nil
}

// foldIntoTable gives a table all that release 24388d1 kept only in its copy of a live match, such as the upgrade
// plans. It reports false if the table has been removed, or lacks the match, in which case the copy is all there is.
func foldIntoTable(s *store.Store, game *play.Game) bool {
	saved := store.First(slices.Values(Tables(s).Find(game.Live.Table)))
	if saved == nil || game.Live.Match > saved.Value.Current().Number {
		return false
	}
	if saved.Value.Match(game.Live.Match).Here == game.Here() { // or it is the opponent's copy
		viewed := saved.Value
		viewed.Remember(game)
		saved.Value.Merge(&viewed)
		saved.Amend()
	}
	return true
}

// upgradeRun converts a run of release 24388d1, as [gauntlet.FromVersion1] describes.
func upgradeRun(old store.Old) (*Attempt, error) {
	var saved struct {
		ID     uint32
		Run    json.RawMessage
		ToBeat int
		Closed bool
	}
	if err := json.Unmarshal(old.Value, &saved); err != nil {
		return nil, err
	}
	run, err := gauntlet.FromVersion1(saved.Run)
	if err != nil {
		return nil, err
	}
	attempt := &Attempt{ID: saved.ID, Run: *run, ToBeat: saved.ToBeat, Closed: saved.Closed}
	return attempt, attempt.Validate()
}

// upgradeTerm gives a term its old key for an ID. Every export of the term has that key too.
func upgradeTerm(old store.Old) (*Term, error) {
	term, err := store.Decode[Term](old.Value)
	if err == nil {
		term.ID = old.Key
	}
	return term, err
}

// upgradeCampusGame does as [upgradeTerm] does.
func upgradeCampusGame(old store.Old) (*CampusGame, error) {
	game, err := store.Decode[CampusGame](old.Value)
	if err == nil {
		game.ID = old.Key
	}
	return game, err
}
