package record

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/roster"
)

// The parts that a record may have, as bits.
const (
	hasTeam1 = 1 << iota
	hasTeam2
	hasPool
)

// escape is the half byte that adds 15 to the next. Only orders need it.
const escape = 15

var errMalformed = errors.New("its parts do not fit together")

func (r *Record) appendBinary(data []byte) []byte {
	put := func(numbers ...int) {
		for _, n := range numbers {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	data = binary.BigEndian.AppendUint32(data, r.ID)
	t := r.Rules.Tuning
	put(int(r.Rules.Set), r.Rules.Coins, t.Multiplier, t.Growth, t.UpgradePoints, int(r.Levels[0]), int(r.Levels[1]))

	parts := 0
	for side, team := range r.Built {
		if team.Built() {
			parts |= hasTeam1 << side
		}
	}
	if r.Drafted() {
		parts = hasPool
	}
	put(parts)
	for _, recruit := range r.recruits(parts) {
		put(slices.Index(roster.Names(), recruit.Name), recruit.HP, recruit.Attack, recruit.Defense, recruit.Speed)
	}

	var halves []byte
	for _, index := range slices.Concat(r.Picks, r.Choices) {
		if index >= escape {
			halves, index = append(halves, escape), index-escape
		}
		halves = append(halves, index)
	}
	if len(halves)%2 == 1 {
		halves = append(halves, escape)
	}
	for pair := range slices.Chunk(halves, 2) {
		data = append(data, pair[0]<<4|pair[1])
	}
	return data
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

func parseBinary(data []byte) (Record, error) {
	if len(data) < 4 {
		return Record{}, errMalformed
	}
	r, rest, sound := Record{ID: binary.BigEndian.Uint32(data)}, data[4:], true
	next := func() int {
		n, size := binary.Uvarint(rest)
		if sound = sound && size > 0 && n <= math.MaxInt32; !sound {
			return 0
		}
		rest = rest[size:]
		return int(n)
	}
	r.Rules = duel.Rules{Set: duel.RuleSet(next()), Coins: next(), Tuning: duel.Tuning{Multiplier: next(), Growth: next(), UpgradePoints: next()}}
	r.Levels = [2]bot.Level{bot.Level(next()), bot.Level(next())}
	parts, names := next(), roster.Names()
	for _, recruit := range r.recruits(parts) {
		name := next()
		if name >= len(names) {
			return Record{}, errors.New("one of its fighters has an unknown name")
		}
		*recruit = roster.Recruit{Name: names[name], Stats: duel.Stats{HP: next(), Attack: next(), Defense: next(), Speed: next()}}
	}
	if !sound || parts > hasPool {
		return Record{}, errMalformed
	}

	var carried byte
	for _, pair := range rest {
		for _, half := range [2]byte{pair >> 4, pair & 0xF} {
			switch {
			case half == escape && carried == 0:
				carried = escape
			case r.Drafted() && len(r.Picks) < 2*duel.TeamSize:
				r.Picks, carried = append(r.Picks, carried+half), 0
			default:
				r.Choices, carried = append(r.Choices, carried+half), 0
			}
		}
	}
	return r, r.Validate()
}
