package campus

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/scenetest"
)

const longName = "WWWWWWWWWWWWWWWW"

// A staging is a saved game that a test rearranges before it is continued.
type staging struct{ campus.Save }

func stage(t *testing.T, name, start string) *staging {
	t.Helper()
	game, err := campus.New(campus.Setup{World: campus.Story, Name: name, Start: start}, rand.New(rand.NewPCG(3, 4)))
	if err != nil {
		t.Fatal(err)
	}
	save, err := game.Save()
	if err != nil {
		t.Fatal(err)
	}
	return &staging{save}
}

// put moves objects to a place or a person.
func (s *staging) put(holder string, names ...string) *staging {
	for _, name := range names {
		s.object(name).In = holder
	}
	return s
}

// set changes some of an object's saved fields.
func (s *staging) set(name, fields string) *staging {
	o := s.object(name)
	o.State = json.RawMessage(strings.TrimSuffix(string(o.State), "}") + "," + fields + "}")
	return s
}

func (s *staging) object(name string) *campus.SavedObject {
	for i := range s.Objects {
		if s.Objects[i].Name == name {
			return &s.Objects[i]
		}
	}
	panic("nothing is called " + name)
}

// everyone returns the names of all the people but the avatar, and of all things that can be carried.
func (s *staging) everyone() (people, things []string) {
	for _, o := range s.Objects {
		switch {
		case o.Name == s.Name || o.Name == "flag-pole" || o.Name == "fancy-cars" || o.Name == "white-board":
		case strings.Contains(string(o.State), "Health"):
			people = append(people, o.Name)
		default:
			things = append(things, o.Name)
		}
	}
	return people, things
}

// alone sends everyone else to the far end of the campus.
func (s *staging) alone() *staging {
	people, _ := s.everyone()
	return s.put("deans-office", people...).put("divan", "suzy").put("bookstore", "cici")
}

// store saves the game, and opens Campus.
func (s *staging) store(t *testing.T) *scenetest.Driver {
	t.Helper()
	d := scenetest.New(t, store.Memory{})
	library.CampusGames(d.Store).New(library.CampusGame{Game: s.Save}).Write()
	Open(d.Shell)
	return d
}

func (s *staging) open(t *testing.T) *scenetest.Driver {
	t.Helper()
	d := s.store(t)
	d.Press("continue")
	return d
}

// suggestion waits for the control that is marked as the next step, or for the ending, and returns its ID.
func suggestion(t *testing.T, d *scenetest.Driver) string {
	t.Helper()
	for range 1000 {
		for _, c := range d.Surface().Controls() {
			if c.ID == "again" || strings.HasSuffix(c.Name, "(suggested)") {
				return c.ID
			}
		}
		d.Step(d.Viewport, nil, 1)
		d.Send()
	}
	t.Fatalf("nothing is suggested. The screen says:\n%s", d.Words())
	return ""
}

func phone() ui.Viewport { return ui.Viewport{Width: 320, Height: 568, Ratio: 1} }

// command types a line on the open command line.
func command(d *scenetest.Driver, line string) {
	d.Type(commandID, line)
	d.Key(ui.KeyEnter)
}

// tap touches a point, whether or not anything there can be pressed.
func tap(d *scenetest.Driver, at geom.Point) {
	d.Send(ui.Event{Kind: ui.PointerDown, At: at}, ui.Event{Kind: ui.PointerUp, At: at})
}
