package site

import (
	"errors"
	"testing"
)

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	const (
		header   = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01"
		twoParts = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		onePart  = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
		custom   = "\x00\x02\x01x"
	)
	joined, err := joinSegments([]byte(header + twoParts + custom))
	if want := header + onePart + custom; err != nil || string(joined) != want {
		t.Errorf("got %q and %v, want %q", joined, err, want)
	}

	for name, data := range map[string]string{"cut short": twoParts[:9], "a passive segment": "\x0b\x04\x01\x01\x01c"} {
		if _, err := joinSegments([]byte(header + data)); !errors.Is(err, errModule) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
