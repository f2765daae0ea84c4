package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of the WebAssembly binary format that [joinSegments] meets.
const (
	moduleHeaderSize = 8
	dataSection      = 11
	// A segment of the first memory has its address between these two.
	beforeAddress, afterAddress = "\x00\x41", "\x0b"
)

var errModule = errors.New("the compiled program is not laid out as expected")

// joinSegments returns a module whose memory starts just the same, from one segment of data.
//
// The linker leaves out runs of zeros by writing 100,000 segments. Zeros pack to
// nothing and those addresses do not, so this saves a twentieth of the download.
func joinSegments(module []byte) ([]byte, error) {
	r := moduleReader{rest: module}
	joined := slices.Clone(r.take(moduleHeaderSize))
	for len(r.rest) > 0 && r.err == nil {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			const oneSegmentAtZero = "\x01" + beforeAddress + "\x00" + afterAddress
			section = appendSized([]byte(oneSegmentAtZero), memory)
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	return joined, r.err
}

func initialMemory(section []byte) ([]byte, error) {
	var memory []byte
	r := moduleReader{rest: section}
	for left := r.number(); left > 0 && r.err == nil; left-- {
		r.expect(beforeAddress)
		address := r.number() // which is signed, but never negative
		r.expect(afterAddress)
		data := r.take(r.number())
		growth := max(address+len(data)-len(memory), 0)
		memory = append(memory, make([]byte, growth)...)
		copy(memory[address:], data)
	}
	return memory, r.err
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// A moduleReader notes a fault and reads on, so that its caller need check only once.
type moduleReader struct {
	rest []byte
	err  error
}

func (r *moduleReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.err = errModule
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *moduleReader) take(size int) []byte {
	if size > len(r.rest) {
		r.err = errModule
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *moduleReader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.err = errModule
	}
}
