package library

import (
	"cmp"
	"slices"
	"strconv"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
)

// A matchRow is a match in the list. One with a save of its own has only Entry and Delete until it is described.
type matchRow struct {
	app.MatchRow
	name, rules string
}

// listMatches returns the saved matches and those that the routes add, the last played first.
func listMatches(a *app.App) []*matchRow {
	var rows []*matchRow
	for _, entry := range library.Matches(a.Store).Entries() {
		rows = append(rows, &matchRow{MatchRow: app.MatchRow{Entry: entry, Delete: func() { a.Store.Delete(entry) }}})
	}
	for _, derived := range a.RouteMatches() {
		rows = append(rows, &matchRow{MatchRow: derived})
	}
	slices.SortStableFunc(rows, func(a, b *matchRow) int { return store.NewestFirst(a.Entry, b.Entry) })
	return rows
}

func (r *matchRow) facts(a *app.App) library.Facts {
	if r.Game == nil {
		return library.CachedFacts(a.Store, r.Entry)
	}
	return library.FactsOf(r.Game)
}

// describe fills in the rest of the row, once. Game stays nil if the save has gone or is damaged.
func (r *matchRow) describe(a *app.App) {
	if r.name != "" {
		return
	}
	if r.Game == nil {
		save := library.Matches(a.Store).Load(r.Entry.Key)
		if save == nil {
			r.name = "Damaged or deleted"
			return
		}
		r.Game = &save.Value
		r.Resume = func() { a.Resume(save) }
	}
	r.name = cmp.Or(r.Name, app.NameIn(a.ModeOf(r.Game)))
	r.rules = duelview.RulesName(r.Game.Record.Rules)
	if library.FactsOf(r.Game).ByLink {
		r.rules += " by link"
	}
	if r.State == "" {
		r.State, r.YourTurn = stateOf(a, r.Game)
	}
}

// stateOf says how a match stands, and whether a friend is waiting for the player.
func stateOf(a *app.App, game *play.Game) (words string, yourTurn bool) {
	session, err := play.Open(game, play.Terms{})
	if err != nil {
		return "", false
	}
	byLink := library.FactsOf(game).ByLink
	_, resigned := game.Resigner()
	switch winner, won := session.Winner(); {
	case resigned:
		return a.ModeOf(game).LeaderName(winner.Rival()) + " resigned", false
	case won:
		return a.ModeOf(game).LeaderName(winner) + " won in " + strconv.Itoa(session.Round()), false
	case byLink && game.LedBy(session.Turn(), play.Friend):
		return "Friend's turn", false
	case byLink:
		return "Your turn", true
	case game.Shared():
		return duelview.TribeName(session.Turn()) + "'s turn", false
	case session.Stage() < play.Fighting:
		return "Choosing teams", false
	}
	return "In round " + strconv.Itoa(session.Round()), false
}
