package e2e

import (
	"bytes"
	_ "embed" // for the page's end
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"
)

//go:embed testdata/probe.js
var probeScript []byte

// A probe reads a page in any browser, through a script that the host adds to it. A browser's own
// driver would be kinder than a player's browser is: it makes up gestures, and hides file choosers.
type probe struct {
	http.ServeMux

	mu sync.Mutex
	// number counts the questions. Only the last is open, and any page that lacks it may answer it.
	number     int
	expression string
	answers    chan answer
	// asked is closed when there is a next question.
	asked chan struct{}
}

type answer struct {
	Value json.RawMessage
	Error string
}

func newProbe() *probe {
	p := &probe{asked: make(chan struct{})}
	p.HandleFunc("/probe/probe.js", func(w http.ResponseWriter, _ *http.Request) { writeScript(w, probeScript) })
	p.HandleFunc("/probe/next/{after}", p.serveNext)
	p.HandleFunc("/probe/question/{number}", p.serveQuestion)
	p.HandleFunc("/probe/answer/{number}", p.takeAnswer)
	return p
}

// addsProbe is the habit of a host that has a probe.
func addsProbe(header http.Header, file []byte) []byte {
	if header.Get("Content-Type") != "text/html" {
		return file
	}
	return bytes.Replace(file, []byte("</body>"), []byte(`<script type="module" src="/probe/probe.js"></script></body>`), 1)
}

func writeScript(w http.ResponseWriter, script []byte) {
	w.Header().Set("Content-Type", "text/javascript")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write(script) // the page may have gone
}

func (p *probe) evaluate(expression string) (json.RawMessage, error) {
	answers := make(chan answer, 1)
	p.mu.Lock()
	p.number++
	p.expression = expression
	p.answers = answers
	close(p.asked)
	p.asked = make(chan struct{})
	p.mu.Unlock()
	select {
	case got := <-answers:
		if got.Error != "" {
			return nil, errors.New(got.Error)
		}
		return got.Value, nil
	case <-time.After(patience):
		return nil, errors.New("no page answers")
	}
}

// serveNext gives the open question's number, after a short wait if the page has had that one.
// A long wait would hold up a service worker that is being replaced.
func (p *probe) serveNext(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	number, asked := p.number, p.asked
	p.mu.Unlock()
	if r.PathValue("after") == strconv.Itoa(number) {
		select {
		case <-asked:
			number++
		case <-time.After(250 * time.Millisecond):
		}
	}
	writeScript(w, []byte(strconv.Itoa(number)))
}

// serveQuestion gives the expression as a module, since the page's policy allows no eval.
func (p *probe) serveQuestion(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	expression := "null"
	if r.PathValue("number") == strconv.Itoa(p.number) {
		expression = p.expression
	}
	writeScript(w, fmt.Appendf(nil, "export default async () => (%s);", expression))
}

func (p *probe) takeAnswer(_ http.ResponseWriter, r *http.Request) {
	var got answer
	if json.NewDecoder(r.Body).Decode(&got) != nil { // the page has gone, and the next will answer
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if r.PathValue("number") == strconv.Itoa(p.number) && len(p.answers) == 0 {
		p.answers <- got
	}
}
