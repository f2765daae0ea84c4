// Package gauntlet holds the Gauntlet's screens: the camp where a run
// begins, the decisions between its fights, its ending, and the collection.
// The fights themselves are matches, in a mode of its own.
package gauntlet

import (
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
)

// Route is the route to the Gauntlet.
func Route() app.Route {
	return app.Route{Unfinished: unfinished, Resume: resumeKey, Follow: followLink}
}

func resumeKey(a *app.App, key string) {
	if save := library.Runs(a.Store).Load(key); save != nil {
		resume(a, save)
	}
}

func unfinished(a *app.App) (func(), *store.Entry) {
	save := store.First(library.Runs(a.Store).Open())
	if save == nil {
		return nil, nil
	}
	return func() { resume(a, save) }, &save.Entry
}

// A region is where one stage of a run lies.
type region struct {
	name string
	duelview.Setting
}

// regionOf returns the region of a stage, counting from 0.
func regionOf(index int) region {
	return [gauntlet.Stages]region{
		{"The Marsh", duelview.Setting{Land: stage.Marsh, Rhythm: sound.Lilt}},
		{"The Ashes", duelview.Setting{Land: stage.Ashes, Rhythm: sound.March}},
		{"The Heights", duelview.Setting{Land: stage.Heights, Rhythm: sound.Vigil}},
	}[index]
}
