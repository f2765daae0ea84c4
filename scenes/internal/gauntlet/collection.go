package gauntlet

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// unmetWash leaves only the outline of what the player has yet to meet.
const unmetWash ui.Color = 0x43264FFF

// A shelf is one page of the collection.
type shelf struct {
	entries []entry
	found   int
}

// add shelves an entry or, until it has been found, what stands in for it. Those found come first.
func (s *shelf) add(found bool, known, unknown entry) {
	if found {
		s.entries = slices.Insert(s.entries, s.found, known)
		s.found++
	} else {
		s.entries = append(s.entries, unknown)
	}
}

// showCollection shows the masks, totems and bosses that runs have met, and the tiers won.
func showCollection(a *app.App) {
	p := progress.Load(a.Store)
	tabs := []ui.Option{{Key: "totems", Label: "Totems"}, {Key: "masks", Label: "Masks"}, {Key: "bosses", Label: "Bosses"}, {Key: "tiers", Label: "Tiers"}}
	shelves := []shelf{totemShelf(p), maskShelf(p), bossShelf(p), tierShelf(p)}
	tab, page := 0, 0
	a.Show(ui.Still(func(f *ui.Frame) {
		const mostTabsWidth = 560
		shown := shelves[tab]
		room := layoutPage(f, a, fmt.Sprintf("%s: %d of %d", tabs[tab].Label, shown.found, len(shown.entries)))
		f.Choices("shelf", "Collection", room.CutTop(ui.Touch, ui.Gap).Limit(mostTabsWidth, ui.Touch), tabs, tab, func(to int) {
			tab = to
			page = 0
		})
		layoutEntries(f, room, len(shown.entries), &page, func(i int) entry { return shown.entries[i] })
	}))
}

// layoutPage lays out all but the contents of a screen that leads back to the camp, and returns the room for those.
func layoutPage(f *ui.Frame, a *app.App, title string) geom.Rect {
	paintLand(f, regionOf(gauntlet.Stages-1).Land, f.Bounds.Row(0, 2, 0))
	return a.Header(f, shell.Header{Title: title, Back: func() { ShowCamp(a) }})
}

func totemShelf(p *progress.Progress) (s shelf) {
	for _, totem := range gauntlet.Totems() {
		unknown := entry{picture: iconPicture("help"), title: "Not met yet", text: "A market may offer it."}
		if goal, _ := (totem.Needs - 1).Next(); totem.Needs > p.Unlocks() {
			unknown = entry{picture: iconPicture("lock"), title: fmt.Sprintf("Unlock %d", totem.Needs), text: goal.Deed}
		}
		s.add(p.MetTotem(totem), powerEntry(totem.Kind.Usual()), unknown)
	}
	return s
}

func maskShelf(p *progress.Progress) (s shelf) {
	powers := roster.UsualPowers(duel.Masks)
	for _, name := range roster.Names() {
		power := powers.Of(name)
		figure := stage.Figure{Name: name, Tribe: stage.Unsworn(name)}
		known := entry{picture: maskPicture(figure), title: string(name) + "  " + duelview.PowerName(power.Kind), text: power.Text()}
		figure.Wash = unmetWash
		s.add(p.MetMask(name), known, entry{picture: maskPicture(figure), title: "Not met yet", text: "It walks the trail."})
	}
	return s
}

func bossShelf(p *progress.Progress) (s shelf) {
	for _, boss := range gauntlet.Bosses() {
		known := entry{picture: bossPicture(boss.Key, paint.Clear), title: string(boss.Giant), text: boss.Rule.Usual().Text()}
		if p.BeatBoss(boss) {
			known.title += " " + paint.Tint(stage.CoinColor, paint.Symbol("star", "beaten"))
		}
		s.add(p.MetBoss(boss), known, entry{picture: bossPicture(boss.Key, unmetWash), title: "Not met yet", text: regionOf(boss.Stage).name + " has this one."})
	}
	return s
}

func tierShelf(p *progress.Progress) (s shelf) {
	for tier := gauntlet.FirstTier; tier <= gauntlet.LastTier; tier++ {
		unwon := entry{picture: iconPicture("unearned"), title: fmt.Sprintf("Tier %d", tier), text: tierRules(tier)}
		if best, ok := p.BestRun(tier); ok {
			unwon.title += fmt.Sprintf(", best %d", best.Score)
		}
		won := unwon
		won.title += ", won"
		won.picture = tokenPicture("star", stage.CoinColor)
		s.add(p.TierWon(tier), won, unwon)
	}
	return s
}

// showRuns lists the stored runs, and loads only those that are shown. One that is over opens as its ending, and any other goes on.
func showRuns(a *app.App) {
	stored := library.Runs(a.Store).Entries()
	loaded := map[int]entry{}
	if len(stored) == 0 {
		loaded[0] = entry{picture: iconPicture("flag"), title: "None yet", text: "Each run is kept here, with its team and its fights."}
	}
	entryAt := func(i int) entry {
		if _, ok := loaded[i]; !ok {
			loaded[i] = runEntry(a, library.Runs(a.Store).Load(stored[i].Key))
		}
		return loaded[i]
	}
	page := 0
	a.Show(ui.Still(func(f *ui.Frame) {
		layoutEntries(f, layoutPage(f, a, "Your runs"), max(len(stored), 1), &page, entryAt)
	}))
}

func runEntry(a *app.App, save *library.SavedRun) entry {
	if save == nil {
		return entry{picture: iconPicture("help"), title: "Damaged or deleted"}
	}
	run := &save.Value.Run
	return entry{picture: teamPicture(run), title: outcomeWords(run), text: resultWords(run), press: func() { resume(a, save) }}
}

// teamPicture returns the picture of a run's masks, or a flag if it has none yet.
func teamPicture(run *gauntlet.Run) picture {
	const columns = 2
	figures := figuresOf(run, run.Team, gauntlet.PlayerSide)
	if len(figures) == 0 {
		return iconPicture("flag")
	}
	rows := (len(figures) + columns - 1) / columns
	return func(f *ui.Frame, box geom.Rect) {
		for i, figure := range figures {
			duelview.DrawMask(f, box.Cell(i, columns, rows, 0), figure)
		}
	}
}
