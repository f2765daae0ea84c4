package record

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// The parts that a record may have, as bits. A pool or a scenario comes alone.
const (
	hasTeam1 = 1 << iota
	hasTeam2
	hasPool
	hasScenario
)

// savesCoins is the bit of [Scenario.SaveCoins] among a scenario's switches.
const savesCoins = 1

// escape is the half byte that adds 15 to the next. Only orders need it.
const escape = 15

var errMalformed = errors.New("its parts do not fit together")

// version returns the oldest format that can hold the record, so that older releases open all that they can play.
func (r *Record) version() int {
	switch {
	case r.Rules.Set == duel.Masks:
		return 3
	case r.Rules.HasPowers() || r.Scenario != nil:
		return 2
	default:
		return 1
	}
}

func (r *Record) parts() int {
	switch {
	case r.Scenario != nil:
		return hasScenario
	case r.Drafted():
		return hasPool
	}
	parts := 0
	for side, team := range r.Built {
		if team.Built() {
			parts |= hasTeam1 << side
		}
	}
	return parts
}

// recruits returns the fighters of the given parts, in the order in which they are written.
func (r *Record) recruits(parts int) []*roster.Recruit {
	var recruits []*roster.Recruit
	for bit, group := range [][]roster.Recruit{r.Built[0][:], r.Built[1][:], r.Pool[:]} {
		for i := 0; parts>>bit&1 == 1 && i < len(group); i++ {
			recruits = append(recruits, &group[i])
		}
	}
	return recruits
}

func (r *Record) appendBinary(data []byte) []byte {
	w := writer(binary.BigEndian.AppendUint32(data, r.ID))
	t := r.Rules.Tuning
	w.numbers(int(r.Rules.Set), r.Rules.Coins, t.Multiplier, t.Growth, t.UpgradePoints)
	w.numbers(int(r.Levels[0]), int(r.Levels[1]))
	if r.Rules.HasPowers() {
		masks := r.Powers()
		w.powers(masks[:])
	}
	w.numbers(r.parts())
	for _, recruit := range r.recruits(r.parts()) {
		w.recruit(*recruit)
	}
	if r.Scenario != nil {
		w.scenario(r.Scenario, r.Built, r.version())
	}
	w.decisions(slices.Concat(r.Picks, r.Choices))
	return w
}

// numberedNames returns the names in the order by which a record numbers them.
func numberedNames() []roster.Name { return append(roster.Names(), roster.Giants()...) }

type writer []byte

func (w *writer) numbers(numbers ...int) {
	for _, n := range numbers {
		*w = binary.AppendUvarint(*w, uint64(n))
	}
}

func (w *writer) recruit(r roster.Recruit) {
	w.numbers(slices.Index(numberedNames(), r.Name), r.HP, r.Attack, r.Defense, r.Speed)
}

func (w *writer) powers(powers []duel.Power) {
	w.numbers(len(powers))
	for _, p := range powers {
		w.numbers(int(p.Kind), p.Amount)
	}
}

func (w *writer) scenario(s *Scenario, teams [2]roster.Team, version int) {
	switches := 0
	if s.SaveCoins {
		switches |= savesCoins
	}
	w.numbers(switches)
	for side, situation := range s.Sides {
		recruits := teams[side].Recruits()
		w.numbers(len(recruits))
		for slot, recruit := range recruits {
			w.recruit(recruit)
			w.numbers(situation.Wounds[slot])
			if own := situation.OwnPowers[slot]; version >= 3 {
				w.numbers(situation.Raises[slot], int(own.Kind), own.Amount)
			}
		}
		w.powers(situation.Powers)
		w.numbers(situation.Shown)
	}
}

func (w *writer) decisions(indexes []uint8) {
	var halves []byte
	for _, index := range indexes {
		if index >= escape {
			halves = append(halves, escape)
			index -= escape
		}
		halves = append(halves, index)
	}
	if len(halves)%2 == 1 {
		halves = append(halves, escape)
	}
	for pair := range slices.Chunk(halves, 2) {
		*w = append(*w, pair[0]<<4|pair[1])
	}
}

func parseBinary(version int, data []byte) (Record, error) {
	if len(data) < 4 {
		return Record{}, errMalformed
	}
	r := Record{ID: binary.BigEndian.Uint32(data)}
	in := reader{rest: data[4:]}
	r.Rules.Set = duel.RuleSet(in.number())
	r.Rules.Coins = in.number()
	r.Rules.Tuning = duel.Tuning{Multiplier: in.number(), Growth: in.number(), UpgradePoints: in.number()}
	r.Levels = [2]bot.Level{bot.Level(in.number()), bot.Level(in.number())}
	if r.Rules.HasPowers() {
		r.Masks = in.masks()
	}
	switch parts := in.number(); {
	case parts == hasScenario:
		r.Scenario, r.Built = in.scenario(version)
	case parts > hasPool:
		in.fail(errMalformed)
	default:
		for _, recruit := range r.recruits(parts) {
			*recruit = in.recruit()
		}
	}
	if r.version() != version {
		in.fail(errMalformed)
	}
	if in.err != nil {
		return Record{}, in.err
	}
	r.readDecisions(in.rest)
	return r, r.Validate()
}

// A reader keeps its first error, and reads only zeros from then on.
type reader struct {
	rest []byte
	err  error
}

func (in *reader) fail(err error) {
	if in.err == nil {
		in.err = err
	}
}

func (in *reader) number() int { return in.atMost(math.MaxInt32) }

func (in *reader) atMost(most int) int {
	n, size := binary.Uvarint(in.rest)
	if size <= 0 || n > uint64(most) {
		in.fail(errMalformed)
	}
	if in.err != nil {
		return 0
	}
	in.rest = in.rest[size:]
	return int(n)
}

func (in *reader) recruit() roster.Recruit {
	names := numberedNames()
	name := in.number()
	if name >= len(names) {
		in.fail(errors.New("one of its fighters has an unknown name"))
		return roster.Recruit{}
	}
	stats := duel.Stats{HP: in.number(), Attack: in.number(), Defense: in.number(), Speed: in.number()}
	return roster.Recruit{Name: names[name], Stats: stats}
}

func (in *reader) power() duel.Power {
	return duel.Power{Kind: duel.PowerKind(in.atMost(math.MaxUint8)), Amount: in.number()}
}

func (in *reader) powers(most int) []duel.Power {
	var powers []duel.Power
	for range in.atMost(most) {
		powers = append(powers, in.power())
	}
	return powers
}

func (in *reader) masks() roster.Powers {
	var masks roster.Powers
	copy(masks[:], in.powers(len(masks)))
	in.fail(masks.Validate())
	return masks
}

func (in *reader) scenario(version int) (*Scenario, [2]roster.Team) {
	s := &Scenario{SaveCoins: in.atMost(savesCoins) == savesCoins}
	var teams [2]roster.Team
	for side := range s.Sides {
		situation := &s.Sides[side]
		for slot := range in.atMost(duel.TeamSize) {
			teams[side][slot] = in.recruit()
			situation.Wounds[slot] = in.number()
			if version >= 3 {
				situation.Raises[slot] = in.number()
				situation.OwnPowers[slot] = in.power()
			}
		}
		situation.Powers = in.powers(duel.MaxTeamPowers)
		situation.Shown = in.number()
	}
	return s, teams
}

func (r *Record) readDecisions(data []byte) {
	var carried byte
	for _, pair := range data {
		for _, half := range [2]byte{pair >> 4, pair & 0xF} {
			if half == escape && carried == 0 {
				carried = escape
				continue
			}
			if r.Drafted() && len(r.Picks) < 2*duel.TeamSize {
				r.Picks = append(r.Picks, carried+half)
			} else {
				r.Choices = append(r.Choices, carried+half)
			}
			carried = 0
		}
	}
}
