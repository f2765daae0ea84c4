package deflate

import (
	"math/bits"
	"slices"
)

// A code has a word for each symbol that is used, with its bits in the order in which they are written.
type code struct{ words, lengths []int }

// newCode returns the canonical Huffman code for some counts, evened out until no word is too long.
func newCode(counts []int, longest int) code {
	counts = slices.Clone(counts)
	counts[0], counts[1] = max(counts[0], 1), max(counts[1], 1) // a code needs two words
	c := code{words: make([]int, len(counts)), lengths: wordLengths(counts)}
	for slices.Max(c.lengths) > longest {
		for i, count := range counts {
			counts[i] = (count + 1) / 2
		}
		c.lengths = wordLengths(counts)
	}
	next := uint16(0)
	for length := 1; length <= longest; length++ {
		next *= 2
		for number, its := range c.lengths {
			if its == length {
				c.words[number] = int(bits.Reverse16(next) >> (16 - length))
				next++
			}
		}
	}
	return c
}

// wordLengths joins the two rarest groups of symbols until one is left. Each joining adds a bit to their words.
func wordLengths(counts []int) []int {
	type group struct {
		count   int
		symbols []int
	}
	var groups []group
	add := func(g group) {
		at, _ := slices.BinarySearchFunc(groups, g.count+1, func(other group, count int) int { return other.count - count })
		groups = slices.Insert(groups, at, g)
	}
	for number, count := range counts {
		if count > 0 {
			add(group{count, []int{number}})
		}
	}
	lengths := make([]int, len(counts))
	for len(groups) > 1 {
		joined := group{groups[0].count + groups[1].count, slices.Concat(groups[0].symbols, groups[1].symbols)}
		for _, number := range joined.symbols {
			lengths[number]++
		}
		groups = groups[2:]
		add(joined)
	}
	return lengths
}
