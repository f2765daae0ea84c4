// Package tables keeps this device's matches with friends stored, and in step with the relay, whatever is on the screen.
package tables

import (
	"slices"
	"time"

	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/shell"
)

const (
	// rematchTime is how long a finished series is still watched, in case the friend asks for a rematch.
	rematchTime = 30 * 24 * time.Hour
	// refreshInterval is the time between checks for what other tabs have stored.
	refreshInterval = time.Second
)

// A Watcher holds the tables that are being played at. Each change to one is stored before it is sent.
type Watcher struct {
	sh *shell.Shell
	// client is nil until there is a table to watch, and for good if the game has no relay.
	client  *online.Client
	watched []*library.SavedTable
	// unstored are new seats that the storage has refused, and whose link the player does not have.
	unstored  []*library.SavedTable
	changes   int
	refreshed time.Time
	// OnChange is called whenever a table or the relay's trouble may have changed.
	OnChange func()
}

// New returns a watcher that has contacted nothing. Whoever runs the shell calls [Watcher.Tend] in every frame.
func New(sh *shell.Shell) *Watcher { return &Watcher{sh: sh, OnChange: func() {}} }

// Watched returns the tables at which something may happen, the last played first.
func (w *Watcher) Watched() []*library.SavedTable {
	slices.SortFunc(w.watched, func(a, b *library.SavedTable) int { return store.NewestFirst(&a.Entry, &b.Entry) })
	return slices.Clone(w.watched)
}

// Changes counts the calls of [Watcher.OnChange].
func (w *Watcher) Changes() int { return w.changes }

// WatchAll watches every stored table that is unfinished or may get a rematch, and no others.
func (w *Watcher) WatchAll() {
	var wanted []*library.SavedTable
	for _, entry := range library.Tables(w.sh.Store).Entries() {
		if !entry.Open && w.sh.Now().Sub(entry.Saved) > rematchTime {
			continue
		}
		if saved := w.Load(entry.Key); saved != nil && !saved.Value.Abandoned() {
			wanted = append(wanted, saved)
		}
	}
	for _, saved := range w.Watched() {
		if !slices.Contains(wanted, saved) {
			w.unwatch(saved)
		}
	}
	w.watched = wanted
	w.send()
}

// Load returns the table at a key, as any other tab has left it, or nil.
func (w *Watcher) Load(key string) *library.SavedTable {
	i := slices.IndexFunc(w.watched, func(saved *library.SavedTable) bool { return saved.Key == key })
	if i < 0 {
		return library.Tables(w.sh.Store).Load(key)
	}
	w.Refresh(w.watched[i])
	return w.watched[i]
}

// Find returns the table whose invitation passes a test, or nil.
func (w *Watcher) Find(passes func(online.Invitation) bool) *library.SavedTable {
	for _, entry := range library.Tables(w.sh.Store).Entries() {
		if passes(online.Invitation{Secret: store.Summary[struct{ Secret []byte }](entry).Secret}) {
			return w.Load(entry.Key)
		}
	}
	return nil
}

// Add stores a new seat. If the storage refuses, it is not used until [Watcher.SeatLinkGiven].
func (w *Watcher) Add(table online.Table) *library.SavedTable {
	saved := library.Tables(w.sh.Store).New(table)
	saved.Write()
	if w.sh.Store.Unsaved(saved.Key) {
		w.unstored = append(w.unstored, saved)
	}
	return saved
}

// Unstored reports whether a seat would be lost with the page, and so may not be used.
func (w *Watcher) Unstored(saved *library.SavedTable) bool {
	return slices.Contains(w.unstored, saved) && w.sh.Store.Unsaved(saved.Key)
}

// SeatLinkGiven lets a seat be used though it is not stored.
func (w *Watcher) SeatLinkGiven(saved *library.SavedTable) {
	w.unstored = slices.DeleteFunc(w.unstored, func(other *library.SavedTable) bool { return other == saved })
	w.Watch(saved)
}

// Watch adds a table that is about to be shown, and returns the copy of it that is watched.
func (w *Watcher) Watch(saved *library.SavedTable) *library.SavedTable {
	i := slices.IndexFunc(w.watched, func(other *library.SavedTable) bool { return other.Key == saved.Key })
	if i < 0 {
		w.watched = append(w.watched, saved)
	} else {
		saved = w.watched[i]
	}
	saved.Refresh()
	w.send()
	return saved
}

func (w *Watcher) unwatch(saved *library.SavedTable) {
	w.watched = slices.DeleteFunc(w.watched, func(other *library.SavedTable) bool { return other == saved })
	if w.client != nil {
		w.client.Unwatch(&saved.Value)
	}
}

// Save stores a table that the player has changed, and sends what that calls for.
func (w *Watcher) Save(saved *library.SavedTable) {
	if !saved.Refresh() { // which has written the two tabs' changes together
		saved.Write()
	}
	w.send()
}

// Refresh takes in whatever another tab has stored.
func (w *Watcher) Refresh(saved *library.SavedTable) {
	if saved.Refresh() {
		w.send()
	}
}

// Delete takes one match of a series off this device. The table goes with the last that is left.
func (w *Watcher) Delete(key string, match int) {
	saved := w.Load(key)
	if saved == nil {
		return
	}
	saved.Value.Delete(match)
	if saved.Value.Abandoned() {
		w.unwatch(saved)
	}
	if len(saved.Value.Listed()) == 0 {
		saved.Delete()
	} else {
		saved.Amend()
	}
	w.send()
}

// Tend takes in what has arrived or been stored elsewhere, and answers what needs no decision.
func (w *Watcher) Tend() {
	if len(w.watched) > 0 && w.sh.Now().Sub(w.refreshed).Abs() >= refreshInterval {
		w.refreshed = w.sh.Now()
		for _, saved := range w.watched {
			w.Refresh(saved)
		}
	}
	if w.client == nil || !w.client.Pending() {
		return
	}
	changed := w.client.Receive()
	for _, saved := range w.watched {
		if slices.Contains(changed, &saved.Value) && !saved.Refresh() {
			saved.Amend() // the player has not played here, so Continue leads where it did
		}
	}
	w.send()
}

func (w *Watcher) send() {
	if w.client == nil && w.sh.Relay != nil && len(w.watched) > 0 {
		w.client = online.NewClient(w.sh.Relay, w.sh.Now, w.sh.Waker(w.Tend))
	}
	if w.client != nil {
		for _, saved := range w.watched {
			if !w.Unstored(saved) {
				w.client.Watch(&saved.Value)
			}
		}
		w.client.Send()
	}
	w.changes++
	w.sh.Surface().Refresh()
	w.OnChange()
}

// Trouble returns what keeps the relay from carrying letters, or nil.
func (w *Watcher) Trouble() error {
	if w.client == nil || len(w.watched) == 0 {
		return nil
	}
	return w.client.Trouble()
}

// RelayWorks reports whether there is a relay, and nothing is known to be wrong with it.
func (w *Watcher) RelayWorks() bool { return w.sh.Relay != nil && w.Trouble() == nil }

// Connecting reports whether the relay may yet have letters for a table, which will soon be known.
func (w *Watcher) Connecting(saved *library.SavedTable) bool {
	return w.client != nil && w.Trouble() == nil && !w.client.Connected(&saved.Value)
}

// Retry asks the relay again at once.
func (w *Watcher) Retry() {
	if w.client != nil {
		w.client.Retry()
		w.send()
	}
}
