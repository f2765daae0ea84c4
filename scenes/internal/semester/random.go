package semester

import (
	"fmt"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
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
	const previewSize, labelWidth = 280, 48
	preview := func(box geom.Rect) {
		box = square(box)
		f.Describe("preview", box, describeBoard(new(semester.New(r.world))))
		paintBoard(f, box, 0, edgeFor(box)).paintMap(f, &r.world)
	}
	seed := ui.Fixed(ui.Touch, func(row geom.Rect) {
		f.Label(row.CutLeft(labelWidth, 0), "Seed", ui.Bold(bodySize))
		dice := row.CutRight(row.H, ui.Gap)
		f.Add(ui.Control{ID: "seed", Role: ui.RoleField, Box: row, Name: "Seed", Range: &ui.Range{Max: maxSeed, Value: r.seed, Set: r.setSeed}})
		f.Add(ui.Control{ID: "roll", Box: dice, Icon: "dice", Name: "Another seed", Press: r.roll})
	})
	play := func() { r.begin(r.newTerm(fmt.Sprintf("Random %d", r.seed), r.world)) }
	r.SheetOf(f, "Random world", shell.WideSheet, f.Illustrated(geom.Pt(previewSize, previewSize), preview,
		f.TextBlock("Every seed gives a world in which an A can be had, at a price. A friend with the seed gets the same one.", f.Muted(ui.MessageText)),
		f.TextBlock(r.scores, ui.Bold(bodySize).In(f.Theme.Accent)),
		seed, f.ButtonRow(ui.Control{ID: "play", Look: ui.Primary, Label: "Play", Default: true, Press: play})))
}
