package semester

import (
	"fmt"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
)

// maxSeed keeps a seed short enough to pass on by word of mouth.
const maxSeed = 99999

// randomSheet previews the world of a seed.
type randomSheet struct {
	*session
	seed  int
	world semester.World
	// scores gives par and any personal best.
	scores string
}

func (s *session) openRandom() {
	r := &randomSheet{session: s}
	r.roll()
	s.Open(ui.Still(r.layout))
}

func (r *randomSheet) roll() { r.setSeed(r.Rand.IntN(maxSeed + 1)) }

func (r *randomSheet) setSeed(seed int) {
	r.seed = seed
	r.world = semester.RandomWorld(uint64(seed))
	r.scores = "Par: " + semester.FindPar(r.world).Score.String()
	if best, ok := progress.Load(r.Store).BestTerm(r.world); ok {
		r.scores += "\nBest: " + best.String()
	}
}

func (r *randomSheet) layout(f *ui.Frame) {
	const controlsHeight, scoresHeight, labelWidth = 150, 46, 48
	size := ui.Pick(f, geom.Pt(640, 360), geom.Pt(540, 270), geom.Pt(340, 340+controlsHeight))
	room := r.Sheet(f, "Random world", size.X, size.Y)
	var preview geom.Rect
	if f.Form == ui.Tall {
		preview = room.CutTop(room.H-controlsHeight, 0)
	} else {
		preview = room.CutLeft(room.H, 18)
		f.Text(room.CutTop(room.H-controlsHeight, 0), "Every seed gives a world in which an A can be had, at a price. "+
			"Pass a seed on, and a friend gets the same one.", noteText(f).Top().In(f.Theme.Muted))
	}
	f.Describe("preview", preview, describeBoard(new(semester.New(r.world))))
	paintBoard(f, preview, 0, edgeFor(preview)).paintMap(f, &r.world)

	f.Text(room.CutTop(scoresHeight, 2), r.scores, ui.Bold(bodySize).Center().In(f.Theme.Accent))
	row := room.CutTop(ui.Touch+2, 8)
	f.Label(row.CutLeft(labelWidth, 0), "Seed", ui.Bold(bodySize))
	dice := row.CutRight(row.H, ui.Gap)
	f.Add(ui.Control{ID: "seed", Role: ui.RoleField, Box: row, Name: "Seed", Range: &ui.Range{Max: maxSeed, Value: r.seed, Set: r.setSeed}})
	f.Add(ui.Control{ID: "roll", Box: dice, Icon: "dice", Name: "Another seed", Press: r.roll})
	f.Buttons(room, ui.Control{ID: "play", Look: ui.Primary, Label: "Play", Default: true, Press: func() {
		r.begin(r.newTerm(fmt.Sprintf("Random %d", r.seed), r.world))
	}})
}
