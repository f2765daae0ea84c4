package semesterscene

import (
	"fmt"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/semester"
	"tournament-duel/internal/ui"
)

// maxSeed keeps a seed short enough to pass on by word of mouth.
const maxSeed = 99999

// randomSheet previews the world of a seed.
type randomSheet struct {
	*session
	seed     int
	world    semester.World
	standing string
}

func (s *session) openRandom() {
	r := &randomSheet{session: s}
	r.roll()
	s.Open(ui.Still(r.layout))
}

func (r *randomSheet) roll() { r.setSeed(r.Rand.IntN(maxSeed + 1)) }

func (r *randomSheet) setSeed(seed int) {
	r.seed, r.world = seed, semester.RandomWorld(uint64(seed))
	r.standing = "Par: " + semester.FindPar(r.world).Score.String()
	if best, ok := r.best(r.world); ok {
		r.standing += "\nBest: " + best.String()
	}
}

func (r *randomSheet) layout(f *ui.Frame) {
	const controls = 150
	room := r.Sheet(f, "Random world", ui.Pick(f, 640.0, 540, 340), ui.Pick(f, 360.0, 270, 340+controls))
	var preview geom.Rect
	if f.Form == ui.Tall {
		preview = room.CutTop(room.H-controls, 0)
	} else {
		preview = room.CutLeft(room.H, 18)
		f.Text(room.CutTop(room.H-controls, 0), "Every seed gives a world in which an A can be had, at a price. "+
			"Pass a seed on, and a friend gets the same one.", ui.Regular(ui.Pick(f, 18.0, 16, 0)).Top().In(f.Theme.Muted))
	}
	f.Describe("preview", preview, describeBoard(new(semester.New(r.world))))
	paintQuad(f, preview, 0).paintMap(f, &r.world)

	f.Text(room.CutTop(46, 2), r.standing, ui.Bold(16).Center().In(f.Theme.Accent))
	row := room.CutTop(ui.Touch+2, 8)
	f.Label(row.CutLeft(48, 0), "Seed", ui.Bold(16))
	dice := row.CutRight(row.H, ui.Gap)
	f.Add(ui.Control{ID: "seed", Role: ui.RoleField, Box: row, Name: "Seed", Range: &ui.Range{Max: maxSeed, Value: r.seed, Set: r.setSeed}})
	f.Add(ui.Control{ID: "roll", Box: dice, Icon: "dice", Name: "Another seed", Press: r.roll})
	f.Buttons(room, ui.Control{ID: "play", Look: ui.Primary, Label: "Play", Default: true, Press: func() {
		r.begin(fmt.Sprintf("Random %d", r.seed), r.world)
	}})
}
