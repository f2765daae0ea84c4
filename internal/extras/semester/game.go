package semester

// Weeks is the length of a semester.
const Weeks = 13

// A Game is a semester in progress. It is a plain value, so a copy is a snapshot.
type Game struct {
	// World holds the student's place and what is still to be had.
	World
	Week      int
	Score     Score
	Taminator Taminator
	// Debug asks for each event's [Event.Trace] to be shown.
	Debug bool
}

// New returns a game in its first week.
func New(world World) Game { return Game{World: world, Week: 1} }

// Over reports whether the last week has passed.
func (g *Game) Over() bool { return g.Week > Weeks }

// Play takes one turn and returns what happened in it, in order.
// If the action is refused, nothing changes and no dice are rolled.
func (g *Game) Play(action Action, dice Dice) ([]Event, error) {
	if err := g.Check(action); err != nil {
		return nil, err
	}
	t := turn{game: g, weeks: 1}
	t.act(action)
	if !g.Taminator.Present() {
		t.meet(dice(g.Student))
	}
	if g.Taminator.Present() {
		t.hunt()
	}
	t.happen(Event{Kind: TimePassed, Weeks: t.weeks})
	return t.events, nil
}

// Apply makes the change that one event reports. Play changes a game in no
// other way, so a screen can bring a snapshot up to date one event at a time.
func (g *Game) Apply(e Event) {
	switch e.Kind {
	case Stepped:
		g.Student = e.At
	case Collected:
		g.Score = g.Score.With(g.take(e.At))
	case Destroyed:
		g.take(e.At)
	case TaminatorAppeared:
		g.Taminator = Taminator{At: e.At, TurnsLeft: stayTurns}
	case TaminatorMoved:
		g.Taminator = Taminator{At: e.At, TurnsLeft: g.Taminator.TurnsLeft - 1}
	case TaminatorVanished:
		g.Taminator = Taminator{}
	case DebugOn, DebugOff:
		g.Debug = e.Kind == DebugOn
	case TimePassed:
		g.Week += e.Weeks
	}
}

// A turn is the events so far, and the time that they will cost.
type turn struct {
	game   *Game
	events []Event
	weeks  int
}

func (t *turn) happen(e Event) {
	t.game.Apply(e)
	t.events = append(t.events, e)
}

func (t *turn) act(action Action) {
	switch g := t.game; {
	case action.Cheat == "":
		t.happen(Event{Kind: Stepped, From: g.Student, At: g.Student.Step(action.Key)})
		t.clear(g.Student, Collected)
	case action.Cheat == ToggleDebug && g.Debug:
		t.happen(Event{Kind: DebugOff})
	case action.Cheat == ToggleDebug:
		t.happen(Event{Kind: DebugOn})
	case action.Cheat == Summon && g.Taminator.Present():
		t.happen(Event{Kind: AlreadyHere, At: g.Taminator.At})
	case action.Cheat == Summon:
		t.appear(action.At)
	}
}

func (t *turn) meet(luck Luck) {
	switch {
	case luck.Pavol:
		t.weeks = 0
		t.happen(Event{Kind: PavolManifested})
	case luck.Taminator != nil:
		t.appear(*luck.Taminator)
	}
}

func (t *turn) appear(at Cell) {
	t.happen(Event{Kind: TaminatorAppeared, At: at})
	t.clear(at, Destroyed)
}

func (t *turn) hunt() {
	taminator, student := t.game.Taminator, t.game.Student
	if !taminator.Hunting() {
		t.happen(Event{Kind: TaminatorVanished, At: taminator.At})
		return
	}
	stop := chase(taminator.At, student)
	t.happen(Event{Kind: TaminatorMoved, From: taminator.At, At: stop})
	t.clear(stop, Destroyed)
	if taminator.Threatens(student) {
		t.weeks = CaughtWeeks
		t.happen(Event{Kind: Caught, From: stop, At: student})
	}
}

// clear has the item on a cell, if there is one, collected or destroyed.
func (t *turn) clear(at Cell, fate EventKind) {
	if item := t.game.Item(at); item != Nothing {
		t.happen(Event{Kind: fate, At: at, Item: item})
	}
}
