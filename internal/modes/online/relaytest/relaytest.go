// Package relaytest has relays for tests: one in memory, and a real ntfy server on loopback.
package relaytest

import (
	"testing"
	"time"
)

// patience is how long anything may take, on a slow and busy machine.
const patience = 30 * time.Second

// Until waits for a condition that depends on a relay.
func Until(t testing.TB, what string, condition func() bool) {
	t.Helper()
	const longestNap = 20 * time.Millisecond
	deadline := time.Now().Add(patience)
	for nap := 100 * time.Microsecond; !condition(); nap = min(2*nap, longestNap) {
		if time.Now().After(deadline) {
			t.Fatal("never true:", what)
		}
		time.Sleep(nap)
	}
}
