package deflate

import (
	"iter"
	"math/bits"
	"slices"
)

// The alphabets of RFC 1951. The first has the bytes, the end of a block and the lengths.
const (
	symbolCount, distanceCount, headerCount = 286, 30, 19
	endOfBlock, firstLength                 = 256, 257
	longestCode, longestHeaderCode          = 15, 7
)

// A symbol is a letter of an alphabet, and the bits that follow it.
type symbol struct{ number, extra, extraBits int }

// ranged returns the symbol of a value, where each doubling is shared among 1<<fineness symbols.
func ranged(value, fineness int) symbol {
	extraBits := max(bits.Len(uint(value))-1-fineness, 0)
	return symbol{extraBits<<fineness + value>>extraBits, value & (1<<extraBits - 1), extraBits}
}

func lengthSymbol(length int) symbol {
	if length == longestRepeat {
		return symbol{number: symbolCount - 1}
	}
	s := ranged(length-shortestRepeat, 2)
	s.number += firstLength
	return s
}

func distanceSymbol(distance int) symbol { return ranged(distance-1, 1) }

// spell yields the symbols of a block's tokens and of its end, and whether each is a distance.
func spell(block []byte, tokens []token) iter.Seq2[symbol, bool] {
	return func(yield func(symbol, bool) bool) {
		rest := block
		for _, t := range tokens {
			more := t.length == 1 && yield(symbol{number: int(rest[0])}, false) ||
				t.length > 1 && yield(lengthSymbol(int(t.length)), false) && yield(distanceSymbol(int(t.distance)), true)
			if !more {
				return
			}
			rest = rest[t.length:]
		}
		yield(symbol{number: endOfBlock}, false)
	}
}

// A tally counts the symbols of a block.
type tally struct {
	symbols   [symbolCount]int
	distances [distanceCount]int
}

func tallyOf(block []byte, tokens []token) (t tally) {
	for s, isDistance := range spell(block, tokens) {
		if isDistance {
			t.distances[s.number]++
		} else {
			t.symbols[s.number]++
		}
	}
	return t
}

// A bitWriter fills each byte from its lowest bit.
type bitWriter struct {
	out     []byte
	pending uint64
	count   int
}

func (w *bitWriter) write(value, count int) {
	w.pending |= uint64(value) << w.count
	for w.count += count; w.count >= 8; w.count -= 8 {
		w.out = append(w.out, byte(w.pending))
		w.pending >>= 8
	}
}

func (w *bitWriter) finish() []byte {
	w.write(0, 7)
	return w.out
}

func (w *bitWriter) symbol(c code, s symbol) {
	w.write(c.words[s.number], c.lengths[s.number])
	w.write(s.extra, s.extraBits)
}

// block writes a block with Huffman codes of its own.
func (w *bitWriter) block(block []byte, tokens []token, counts *tally, last bool) {
	const final, dynamic = 0b001, 0b100
	if last {
		w.write(dynamic|final, 3)
	} else {
		w.write(dynamic, 3)
	}
	symbols, distances := newCode(counts.symbols[:], longestCode), newCode(counts.distances[:], longestCode)
	w.header(slices.Concat(symbols.lengths, distances.lengths))
	for s, isDistance := range spell(block, tokens) {
		if isDistance {
			w.symbol(distances, s)
		} else {
			w.symbol(symbols, s)
		}
	}
}

// header writes the lengths of both codes' words, in a code of their own.
func (w *bitWriter) header(lengths []int) {
	counts := make([]int, headerCount)
	for _, length := range lengths {
		counts[length]++
	}
	c := newCode(counts, longestHeaderCode)
	w.write(symbolCount-firstLength, 5)
	w.write(distanceCount-1, 5)
	w.write(headerCount-4, 4)
	for _, number := range [headerCount]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15} {
		w.write(c.lengths[number], 3)
	}
	for _, length := range lengths {
		w.symbol(c, symbol{number: length})
	}
}
