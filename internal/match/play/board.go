package play

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// How much of the past a board keeps.
const (
	ordersKept = 8
	beadsKept  = 5
)

// A Board is a match as far as it has been shown, which lags behind the match
// itself. It only adds up events, and knows no rules.
type Board struct {
	Rules duel.Rules
	// OffersUpgrades is whether coins can be spent during the match.
	OffersUpgrades bool
	Cards          [2 * duel.TeamSize]Card
	// TeamPowers are those that each side's fighters all have.
	TeamPowers [2][]duel.Power
	// Round is the last that has begun.
	Round int
	// Account is all that has been shown of that round.
	Account duel.Account
	// Past holds the latest rounds' orders, the newest first.
	Past []duel.RoundBegan
	// Shown counts the events so far.
	Shown int
	// Fought counts those up to the end of the last duel.
	Fought int
}

// A Card is one fighter on a board.
type Card struct {
	duel.Fighter
	Name roster.Name
	// Build is its stats before the match, and unhurt even if it began wounded.
	Build duel.Stats
	// Power is its mask's, or zero.
	Power  duel.Power
	Status duel.Status
	// Raises is how often it has gone up a level.
	Raises int
	// Update is its update in this round, if it has had one.
	Update duel.Updated
	// Beads are its latest upgrades.
	Beads []duel.Stat
	// Absent is set for the empty place of a short team, and for a fighter
	// who fell before the part of the match that the board tells of.
	Absent bool
	Tally
}

// A Tally is what a fighter has done in a match.
type Tally struct {
	// Dealt and Taken are HP that was really lost, to blows and to powers.
	Dealt, Taken          int
	Wins, Losses, Defeats int
	// FellIn is the round of its own defeat, or zero.
	FellIn int
}

// NewBoard returns the board before the first round.
func NewBoard(r record.Record) Board {
	b := Board{Rules: r.Rules, OffersUpgrades: r.OffersUpgrades()}
	teams, _ := r.Teams()
	for side, team := range r.Setup().Teams {
		b.TeamPowers[side] = team.Powers
		for slot, id := range duel.Side(side).Fighters() {
			card := b.Card(id)
			*card = NewCard(id, teams[side][slot])
			if slot < len(team.Fighters) {
				card.Power = team.Fighters[slot].Power
				card.HP -= team.Fighters[slot].Wounds
			}
			if r.Scenario != nil {
				card.Absent = slot >= len(team.Fighters)
				card.Raises = r.Scenario.Sides[side].Raises[slot]
			}
		}
	}
	return b
}

// BoardSince returns the last board of a valid record, as if the match had begun after its first few choices.
func BoardSince(r record.Record, choices int) Board {
	opening := r.Before(choices)
	start, _ := opening.Replay(nil) // the record is valid
	b := NewBoard(r)
	b.Show(Events(opening)...)
	for i := range b.Cards {
		b.Cards[i].Absent = b.Cards[i].Defeated()
		b.Cards[i].Tally = Tally{}
	}
	b.Show(Events(r)[b.Shown:]...)
	earlierRounds := start.Round() - 1
	b.Round -= earlierRounds
	for i := range b.Cards {
		b.Cards[i].FellIn = max(b.Cards[i].FellIn-earlierRounds, 0)
	}
	return b
}

// NewCard returns the card of a fighter who has yet to fight.
func NewCard(id duel.FighterID, recruit roster.Recruit) Card {
	return Card{Fighter: duel.Fighter{ID: id, Stats: recruit.Stats}, Name: recruit.Name, Build: recruit.Stats}
}

// Events returns all that happens in a valid record.
func Events(r record.Record) []duel.Event {
	var events []duel.Event
	_, _ = r.Replay(func(step *record.Step) { events = append(events, step.Events...) }) // it fails only if nothing has happened
	return events
}

// Card returns a fighter's card.
func (b *Board) Card(id duel.FighterID) *Card { return &b.Cards[id-1] }

// Show adds events to the board.
func (b *Board) Show(events ...duel.Event) {
	for _, event := range events {
		b.Shown++
		switch e := event.(type) {
		case duel.RoundBegan:
			b.Round = e.Round
			b.Account = nil
			b.Past = slices.Insert(b.Past[:min(len(b.Past), ordersKept-1)], 0, e)
			for i := range b.Cards {
				b.Cards[i].Update = duel.Updated{}
			}
		case duel.Upgraded:
			card := b.Card(e.Fighter.ID)
			card.Fighter = e.Fighter
			card.Beads = append(card.Beads[max(0, len(card.Beads)-beadsKept+1):], e.Stat)
		case duel.Summed:
			b.tally(e.Attacker.ID, e.Target.ID, e.Loss())
		case duel.Struck:
			target := b.Card(e.Target.ID)
			target.Fighter = e.Target
			if target.Defeated() {
				target.FellIn = b.Round
			}
		case duel.Triggered:
			b.affect(e)
		case duel.DuelEnded:
			b.score(e)
		case duel.Updated:
			card := b.Card(e.Fighter.ID)
			card.Fighter = e.Fighter
			card.Update = e
		}
		b.Account = append(b.Account, event)
	}
}

func (b *Board) tally(cause, target duel.FighterID, loss int) {
	b.Card(cause).Dealt += loss
	b.Card(target).Taken += loss
}

func (b *Board) affect(e duel.Triggered) {
	b.tally(e.Owner.ID, e.Target.ID, max(e.Loss(), 0))
	b.Card(e.Owner.ID).Fighter = e.Owner
	target := b.Card(e.Target.ID)
	target.Fighter = e.Target
	target.Status = e.Status
	if e.Effect == duel.Revives {
		target.FellIn = 0
	}
}

func (b *Board) score(e duel.DuelEnded) {
	for _, f := range e.Fighters {
		b.Card(f.ID).Status.Boost = duel.Boost{}
	}
	if fallen := e.Outcome.Fallen; fallen != 0 {
		b.Card(e.Fighters[fallen.Side().Rival()].ID).Defeats++
	}
	b.Fought = b.Shown
	if winner, ok := e.Outcome.Winner(); ok {
		b.Card(e.Fighters[winner].ID).Wins++
		b.Card(e.Fighters[winner.Rival()].ID).Losses++
	}
}

// Health returns the part of a side's starting HP that it still has, from 0 to 1.
func (b *Board) Health(side duel.Side) float64 {
	now, start := 0, 0
	for _, id := range side.Fighters() {
		now += b.Card(id).HP
		start += b.Card(id).Build.HP
	}
	return float64(now) / float64(max(start, 1))
}
