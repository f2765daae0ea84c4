package e2e

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"tournament-duel/internal/campus"
)

// lateCampusGame returns a stored game that luck cannot spoil: the professor
// is waiting on the stage beside the donation, and everyone else is in heaven.
func lateCampusGame(p *tab) string {
	game, err := campus.New(campus.Setup{World: campus.Story, Name: "Ada", Start: "registrar-office"}, rand.New(rand.NewPCG(1, 2)))
	p.must(err)
	save, err := game.Save()
	p.must(err)
	people := game.Whereabouts()
	for i, o := range save.Objects {
		switch {
		case o.Name == campus.Professor || o.Name == campus.Donation:
			o.In = campus.Stage
		case o.Name != save.Name && o.Name != campus.Diploma && people[o.Name] != "":
			o.In, o.State = campus.Heaven, json.RawMessage(`{"Health":0,"Lives":0}`)
		}
		save.Objects[i] = o
	}
	return quote(map[string]any{"version": 1, "value": map[string]any{"Game": save}})
}

func TestCampusGraduatesAcrossAReload(t *testing.T) {
	p := play(t, laptop(), calm)
	eval[any](p, `localStorage.setItem("tournament-duel/campus.0", `+quote(lateCampusGame(p))+`) ?? null`)
	p.press("more", "campus", "continue", "take-diploma")
	p.keys("o")
	p.expect("Administration", "You hold: Diploma")
	p.shot("campus-room")

	p.resize(phone())
	p.reload()
	p.press("more", "campus", "continue")
	p.expect("Administration", "You hold: Diploma", "Tick 1.")
	p.press("go-north")
	p.expect("Go up, to somewhere new")
	p.press("go-up")
	p.expect("You graduated!", "Congratulations, Ada!")
	p.shot("campus-graduated")
}
