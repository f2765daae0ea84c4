package deflate

import "slices"

const (
	shortestRepeat = 3
	longestRepeat  = 258
	// window is how far back a repeat may lie.
	window = 32 << 10
	// deepest bounds the search from one byte.
	deepest  = 48
	hashBits = 16
	// nowhere is a position that is out of every window.
	nowhere = -window
)

// A finder keeps the positions in the window in binary trees, sorted by the
// bytes from there on. There is a tree for each hash of the first three.
type finder struct {
	data  []byte
	roots []int
	nodes [window]struct{ less, more int }
}

func newFinder(data []byte) *finder {
	return &finder{data: data, roots: slices.Repeat([]int{nowhere}, 1<<hashBits)}
}

// repeats returns those that begin at each of the next so many bytes, the shortest and nearest first.
func (f *finder) repeats(start, count int) [][]token {
	var all []token
	each := make([][]token, count)
	for i := range each {
		before := len(all)
		all = f.insert(all, start+i)
		each[i] = all[before:]
	}
	return each
}

// insert makes a position the root of its tree, and appends each longer repeat that it meets on the way down.
func (f *finder) insert(repeats []token, at int) []token {
	ahead := f.data[at:min(at+longestRepeat, len(f.data))]
	if len(ahead) < shortestRepeat {
		return repeats
	}
	const scatter = 0x9E3779B1
	hash := (uint32(ahead[0])<<16 | uint32(ahead[1])<<8 | uint32(ahead[2])) * scatter >> (32 - hashBits)
	earlier := f.roots[hash]
	f.roots[hash] = at

	less, more := &f.nodes[at%window].less, &f.nodes[at%window].more
	lessShares, moreShares, longest := 0, 0, shortestRepeat-1
	for depth := 0; depth < deepest && at-earlier < window; depth++ {
		node, behind := &f.nodes[earlier%window], f.data[earlier:]
		shared := min(lessShares, moreShares)
		for shared < len(ahead) && behind[shared] == ahead[shared] {
			shared++
		}
		if shared > longest {
			longest = shared
			repeats = append(repeats, token{uint16(shared), uint16(at - earlier)})
		}
		switch {
		case shared == len(ahead): // the new position takes its twin's place
			*less, *more = node.less, node.more
			return repeats
		case behind[shared] < ahead[shared]:
			*less = earlier
			less, lessShares, earlier = &node.more, shared, node.more
		default:
			*more = earlier
			more, moreShares, earlier = &node.less, shared, node.less
		}
	}
	*less, *more = nowhere, nowhere
	return repeats
}
