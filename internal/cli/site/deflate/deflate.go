// Package deflate packs data in the zlib format, a few percent smaller than
// compress/zlib can. That takes each repeat as it comes. This finds them all,
// and then the cheapest way through them.
package deflate

import (
	"encoding/binary"
	"hash/adler32"
	"math"
	"slices"
)

const (
	// blockSize is how many bytes share one pair of Huffman codes.
	blockSize = 48 << 10
	// passes is how often a block is parsed, each time at the prices that the last parse makes.
	passes = 2
)

// A token is a repeat of the bytes that lie some distance back or, with a length of 1, a byte as it is.
type token struct{ length, distance uint16 }

// Zlib returns the data packed, as RFC 1950 and RFC 1951 describe.
func Zlib(data []byte) []byte {
	w := bitWriter{out: []byte{0x78, 0xDA}}
	finder := newFinder(data)
	var counts tally
	for start, last := 0, false; !last; start += blockSize {
		last = start+blockSize >= len(data)
		block := data[start:min(start+blockSize, len(data))]
		repeats := finder.repeats(start, len(block))
		var tokens []token
		for range passes {
			tokens = cheapest(block, repeats, &counts)
			counts = tallyOf(block, tokens)
		}
		w.block(block, tokens, &counts, last)
	}
	return binary.BigEndian.AppendUint32(w.finish(), adler32.Checksum(data))
}

// cheapest returns the tokens that would take fewest bits, if symbols were as common as in a tally.
func cheapest(block []byte, repeats [][]token, counts *tally) []token {
	symbolPrices, distancePrices := prices(counts.symbols[:]), prices(counts.distances[:])
	var lengthPrices [longestRepeat + 1]float32
	for length := shortestRepeat; length <= longestRepeat; length++ {
		s := lengthSymbol(length)
		lengthPrices[length] = symbolPrices[s.number] + float32(s.extraBits)
	}

	// From each byte on, costs has the least that the rest can take, and first the token that begins that.
	costs, first := make([]float32, len(block)+1), make([]token, len(block))
	for i, literal := range slices.Backward(block) {
		costs[i], first[i] = symbolPrices[literal]+costs[i+1], token{length: 1}
		length := shortestRepeat
		for _, repeat := range repeats[i] {
			s := distanceSymbol(int(repeat.distance))
			price := distancePrices[s.number] + float32(s.extraBits)
			for ; length <= min(int(repeat.length), len(block)-i); length++ {
				if cost := price + lengthPrices[length] + costs[i+length]; cost < costs[i] {
					costs[i], first[i] = cost, token{uint16(length), repeat.distance}
				}
			}
		}
	}
	var tokens []token
	for i := 0; i < len(block); i += int(first[i].length) {
		tokens = append(tokens, first[i])
	}
	return tokens
}

// prices returns the bits that each symbol would take. One that has not been seen may yet be.
func prices(counts []int) []float32 {
	const unseen = 0.5
	total := 0.0
	for _, count := range counts {
		total += float64(count) + unseen
	}
	bits := make([]float32, len(counts))
	for i, count := range counts {
		bits[i] = float32(math.Log2(total / (float64(count) + unseen)))
	}
	return bits
}
