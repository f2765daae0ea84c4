package relaytest

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A Server is ntfy, until the test ends.
type Server struct {
	URL string

	t       testing.TB
	program string
	flags   []string
	process *exec.Cmd
	// ended is closed once the process has.
	ended chan struct{}
}

// Start runs the ntfy that NTFY names or the path has, with no limits but those of the flags.
// If there is none it skips the test and says so or, under CI, fails it. Tests under -short use a [Memory] instead.
func Start(t testing.TB, flags ...string) *Server {
	t.Helper()
	if testing.Short() {
		t.Skip("a real ntfy is not part of a short run")
	}
	program, err := exec.LookPath(cmp.Or(os.Getenv("NTFY"), "ntfy"))
	if err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal("ntfy is not installed")
		}
		fmt.Printf("SKIPPED %s: ntfy is not installed.\n", t.Name()) // go test keeps a skip's own message to itself
		t.SkipNow()
	}
	s := &Server{t: t, program: program, flags: flags}
	t.Cleanup(s.Stop)
	// Another test may take the port between its being found and being used.
	for s.URL = freeAddress(t); !s.launch(); {
		s.URL = freeAddress(t)
	}
	return s
}

func freeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err == nil {
		err = listener.Close()
	}
	if err != nil {
		t.Fatal(err)
	}
	return "http://" + listener.Addr().String()
}

// launch starts the server with an empty cache, and reports whether its port was free.
func (s *Server) launch() bool {
	s.t.Helper()
	config := filepath.Join(s.t.TempDir(), "server.yml")
	if err := os.WriteFile(config, []byte("visitor-request-limit-burst: 1000000\nvisitor-subscription-limit: 1000\n"), 0o600); err != nil {
		s.t.Fatal(err)
	}
	mark := rand.Text()
	arguments := []string{"serve", "--config", config, "--listen-http", strings.TrimPrefix(s.URL, "http://"), "--disallowed-topics", mark}
	var output strings.Builder
	s.process = exec.Command(s.program, append(arguments, s.flags...)...)
	s.process.Env = []string{} // so that no setting of the machine's sends it elsewhere
	s.process.Stderr = &output
	if err := s.process.Start(); err != nil {
		s.t.Fatal(err)
	}
	ended := make(chan struct{})
	s.ended = ended
	go func(process *exec.Cmd) {
		_ = process.Wait() // it only ever ends by failing or being killed
		close(ended)
	}(s.process)

	for deadline := time.After(patience); !s.shows(mark); {
		select {
		case <-ended:
			if !strings.Contains(output.String(), "address already in use") {
				s.t.Fatalf("ntfy has stopped: %s", &output)
			}
			return false
		case <-deadline:
			s.t.Fatal("ntfy does not answer")
		case <-time.After(5 * time.Millisecond):
		}
	}
	return true
}

// shows reports whether the settings of whatever has the port hold a mark.
// That tells this server from another test's, which may have got there first.
func (s *Server) shows(mark string) bool {
	response, err := http.Get(s.URL + "/v1/config")
	if err != nil {
		return false
	}
	settings, err := io.ReadAll(response.Body)
	return errors.Join(err, response.Body.Close()) == nil && strings.Contains(string(settings), mark)
}

// Stop ends the server, and with it all that it holds.
func (s *Server) Stop() {
	if s.process != nil && s.process.Process != nil {
		_ = s.process.Process.Kill() // it may have been stopped already
		<-s.ended
	}
}

// Restart runs the server again at the same address, with an empty cache.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	Until(s.t, "the relay's port is free again", s.launch)
}
