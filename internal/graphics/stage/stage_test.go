package stage

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/roster"
)

func newCanvas(t *testing.T) *paint.Canvas {
	t.Helper()
	sprites, err := art.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	c, err := paint.NewCanvas(sprites)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestEverythingThatShouldShowDoes(t *testing.T) {
	c, seen := newCanvas(t), map[string]string{}
	distinct := func(what string, figure Figure, move Move) {
		c.Record(1, func() { figure.act(c, geom.At(geom.Point{}, 1), move, 0.1, 0) })
		if picture := fmt.Sprint(c.Vertices); seen[picture] != "" {
			t.Errorf("%s looks like %s", what, seen[picture])
		} else {
			seen[picture] = what
		}
	}
	base := Figure{Tribe: TribeOf(duel.Team1), Stats: duel.Stats{HP: 100, Attack: 20, Defense: 9, Speed: 5}}
	for _, base.Name = range roster.Names() {
		distinct(string(base.Name), base, Idle)
	}
	for move := Enter; move <= Cheer; move++ {
		distinct(fmt.Sprint("move ", move), base, move)
	}
	for what, change := range map[string]func(*Figure){
		"more HP": func(f *Figure) { f.HP += 10 }, "more attack": func(f *Figure) { f.Attack++ }, "more defense": func(f *Figure) { f.Defense++ },
		"more speed": func(f *Figure) { f.Speed++ }, "an upgrade": func(f *Figure) { f.Beads = []duel.Stat{duel.Speed} },
		"poison": func(f *Figure) { f.Status.Poison = 1 }, "lost defense": func(f *Figure) { f.Status.Sundered = 1 },
		"gained attack": func(f *Figure) { f.Status.Gorged = 1 }, "a spent life": func(f *Figure) { f.Status.Risen = true },
		"an attack boost": func(f *Figure) { f.Status.Boost.Attack = 1 }, "a defense boost": func(f *Figure) { f.Status.Boost.Defense = 1 },
		"the other tribe": func(f *Figure) { f.Tribe.Key = TribeOf(duel.Team2).Key }, // in the same colors
	} {
		figure := base
		change(&figure)
		distinct(what, figure, Idle)
	}
}

func TestEveryPowerHasAnIconAndAFlourishOfItsOwn(t *testing.T) {
	c := newCanvas(t)
	seen := map[string]duel.PowerKind{}
	for _, power := range roster.UsualPowers(duel.Masks) {
		emblem := EmblemOf(power.Kind)
		emblem.Color = Bone
		half := moment{Canvas: c, at: geom.At(geom.Point{}, 1), t: 0.5}
		for part, draw := range map[string]func(){
			"icon":     func() { emblem.stamp(half, half.at, 1) },
			"flourish": func() { emblem.flourish(half, emblem) },
		} {
			c.Record(1, draw)
			picture := fmt.Sprint(c.Vertices)
			if other, taken := seen[picture]; taken || len(c.Vertices) == 0 {
				t.Errorf("the %s of %v is blank, or like that of %v", part, power.Kind, other)
			}
			seen[picture] = power.Kind
		}
	}
}

func TestEveryTotemAndBossLooksLikeNoOther(t *testing.T) {
	c := newCanvas(t)
	seen := map[string]string{}
	distinct := func(what string, draw func()) {
		c.Record(1, draw)
		picture := fmt.Sprint(c.Vertices)
		if other, taken := seen[picture]; taken || len(c.Vertices) == 0 {
			t.Errorf("%s is blank, or like %s", what, other)
		}
		seen[picture] = what
	}
	for kind := duel.Charge; kind.Usual().Validate() == nil; kind++ {
		if slices.Contains([]duel.PowerKind{duel.Pounce, duel.Flurry, duel.Pickpocket, duel.SecondLife}, kind) {
			continue // Masks has taken their icons over
		}
		distinct(kind.String(), func() { c.Icon(EmblemOf(kind).Icon, geom.Point{}, 20, Bone) })
	}
	screen := geom.Rect{W: 400, H: 300}
	for _, giant := range roster.Giants() {
		distinct(string(giant), func() { IdolOf(giant).Draw(c, screen, paint.Clear) })
	}
	for raises := range 3 {
		bear := Figure{Name: "Bear", Tribe: TribeOf(duel.Team1), Raises: raises}
		distinct(fmt.Sprint("level ", raises+1), func() { bear.Mask(c, geom.At(screen.Center(), 1)) })
	}
	for land := range Heights + 1 {
		distinct(fmt.Sprint("land ", land), func() { (&Scenery{View: Frame(screen, screen), Land: land}).Arena(c) })
	}
}

func TestAHeavierBlowPausesLongerAndAllComesToRest(t *testing.T) {
	var passed [2]float64
	for i, force := range [2]float64{0.1, 1} {
		var r Ring
		r.Do(1, Strike)
		r.Update(ImpactTime / 2)
		r.Blow(1, 5, Reel, force)
		if into := r.now - r.actor(1).since; math.Abs(into-ImpactTime) > 1e-9 {
			t.Errorf("the blow lands %v seconds into the strike", into)
		}
		if passed[i] = r.Update(0.2); !r.Busy() {
			t.Error("a blow shows nothing")
		}
		if r.Update(3); r.Busy() {
			t.Error("the ring never comes to rest")
		}
	}
	if passed[1] >= passed[0] {
		t.Errorf("of 0.2 seconds, %v passed", passed)
	}
}

// Masks of one build and one color must differ below the neck: as they stand, as they wind up and as they strike.
func TestEachMaskHasItsOwnBodyStanceAndStrike(t *testing.T) {
	seen := map[any]roster.Name{}
	for _, name := range roster.Names() {
		own := characterOf(name)
		for _, part := range []any{own.body, own.stance, own.windUp, own.blow} {
			if other, taken := seen[part]; taken {
				t.Errorf("%s and %s share %v", name, other, part)
			}
			seen[part] = name
		}
	}
}
