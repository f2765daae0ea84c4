package friend

import (
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/scenes/internal/app"
)

// Invite makes an invitation to the terms of a record, and shows it. It asks for the player's name only if they have never given one.
func Invite(a *app.App, match record.Record) {
	terms := match.Terms()
	terms.ID = a.Rand.Uint32()
	invite := func(name string) { openTable(a, a.Tables.Add(online.Invite(name, terms))) }
	if name := a.Settings().Name; online.CheckName(name) == nil {
		invite(name)
	} else {
		askName(a, invite)
	}
}
