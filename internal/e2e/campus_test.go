package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"tournament-duel/internal/extras/campus"
)

// storeCampusGame saves a new game of Campus, after arrange has seen each object and whether it is someone else.
func (p *tab) storeCampusGame(start string, arrange func(o *campus.SavedObject, other bool)) {
	game, err := campus.New(campus.Setup{World: campus.Story, Name: "Ada", Start: start}, rand.New(rand.NewPCG(1, 2)))
	p.must(err)
	save, err := game.Save()
	p.must(err)
	people := game.Whereabouts()
	for i, o := range save.Objects {
		arrange(&save.Objects[i], o.Name != save.Name && o.Name != campus.Diploma && people[o.Name] != "")
	}
	item := quote(map[string]any{"version": 1, "value": map[string]any{"Game": save}})
	eval[any](p, `localStorage.setItem("tournament-duel/campus.0", `+quote(item)+`) ?? null`)
	p.reload() // a page hears of the saves of other pages, but not of a script in itself
}

// lateGame arranges a game that luck cannot spoil: the professor is
// waiting on the stage beside the donation, and everyone else is in heaven.
func lateGame(o *campus.SavedObject, other bool) {
	switch {
	case o.Name == campus.Professor || o.Name == campus.Donation:
		o.In = campus.Stage
	case other:
		o.In, o.State = campus.Heaven, json.RawMessage(`{"Health":0,"Lives":0}`)
	}
}

// readyToGraduate is a lateGame in which the player holds the diploma.
func readyToGraduate(o *campus.SavedObject, other bool) {
	lateGame(o, other)
	if o.Name == campus.Diploma {
		o.In = "Ada"
	}
}

func TestCampusGraduatesAcrossAReload(t *testing.T) {
	p := play(t, laptop(), calm)
	p.storeCampusGame("registrar-office", lateGame)
	p.press("more", "campus", "continue", "take-diploma")
	p.keys("o")
	p.expect("Administration", "You hold: Diploma")

	p.resize(phone())
	p.reload()
	p.press("more", "campus", "continue")
	p.expect("Administration", "You hold: Diploma", "Tick 1.")
	p.press("go-north")
	p.expect("Go up, to somewhere new")
	p.press("go-up")
	p.expect("You graduated!", "Congratulations, Ada!")
}

func TestCampusTakesTypingAfterDo(t *testing.T) {
	t.Parallel()
	for _, p := range []*tab{play(t, laptop(), calm), play(t, phone(), calm)} {
		p.storeCampusGame("gym", lateGame)
		p.press("more", "campus", "continue", "type", "command")
		for _, line := range []string{"wait", "wait 2"} {
			p.keys(line)
			p.press("obey")
			p.until(`document.activeElement.dataset.id === "command"`)
		}
		p.expect("Commands, tick 3")
	}
}
