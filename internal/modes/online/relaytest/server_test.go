package relaytest

import "testing"

func TestAnotherServerOnThePortIsNotTakenForOnesOwn(t *testing.T) {
	first := Start(t)
	second := &Server{URL: first.URL, t: t, program: first.program}
	t.Cleanup(second.Stop)
	if second.launch() {
		t.Error("two servers have one port")
	}
}
