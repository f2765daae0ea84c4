package store

import (
	"maps"
	"reflect"
	"strings"
	"testing"
)

func tryImport(s *Store, text string) (Report, error) {
	im, err := s.BeginImport(text, collections(s))
	if err != nil {
		return Report{}, err
	}
	for im.Done() < 1 {
		im.Step()
	}
	return im.Report, nil
}

func importAll(t *testing.T, s *Store, text string) Report {
	t.Helper()
	report, err := tryImport(s, text)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAnImportKeepsTheLaterStateAndCountsTruly(t *testing.T) {
	const file = `{"game":"tournament-duel","version":1,"items":{
		"note.1":{"version":1,"value":{"Text":"a"}}, "note.2":{"version":1,"value":{"Text":"b on"}},
		"note.3":{"version":1,"value":{"Text":""}}, "note.4":{"version":1,"saved":2,"value":{"Text":"new"}},
		"note.5":{"version":1,"saved":1,"value":{"Text":"c there"}}, "note.3.1":{"version":3}, "tally":{"version":1,"value":{"x":1}}}}`
	held := Memory{}
	s := open(held)
	for _, text := range []string{"a on", "b", "c here"} {
		add(s, text)
	}
	if got := importAll(t, open(&cramped{Memory: maps.Clone(held)}), file); got.Unsaved != 2 {
		t.Errorf("with no room, the report is %+v", got)
	}
	for _, want := range []Report{{Added: 2, Updated: 1, Known: 1, Damaged: 1, Newer: 1, Maps: []string{"tally"}}, {Known: 4, Damaged: 1, Newer: 1}} {
		if got := importAll(t, s, file); !reflect.DeepEqual(got, want) || len(held) != 8 {
			t.Errorf("the report is %+v, and there are %d items", got, len(held))
		}
		expect(t, s, "c here", "b on", "a on", "new", "c there")
	}
}

const sample = `{"game":"tournament-duel","version":1,"items":{"note.1":{"version":1,"value":{"Text":"a"}}}}`

func TestAnExportImportsWithTextAroundIt(t *testing.T) {
	for _, text := range []string{"My saves {for you}:\n" + sample, "```json\n" + sample + "\n```", "> " + sample + "\n-- \nSent from my phone {1}"} {
		s := open(Memory{})
		if importAll(t, s, text); !IsExport(text) {
			t.Errorf("%q is not taken for an export", text)
		}
		expect(t, s, "a")
	}
}

func TestBadImportsNameTheCauseAndChangeNothing(t *testing.T) {
	for cause, text := range map[string]string{
		"not a file that": `{"name":"something else"}`,
		"not the whole":   sample[10:],
		"cut short":       "Here:\n" + sample[:70],
		"altered":         strings.ReplaceAll(sample, `"`, "”"),
		"more than one":   sample + "\n" + sample,
		"newer version":   `{"game":"tournament-duel","version":3,"items":[]}`,
		"or garbled":      strings.ReplaceAll(sample, "note.1", "../../x"),
	} {
		backend := Memory{}
		if _, err := tryImport(open(backend), text); err == nil || !strings.Contains(err.Error(), cause) || len(backend) > 0 || !IsExport(text) {
			t.Errorf("want %q, got %v and %q", cause, err, backend)
		}
	}
}

func FuzzImport(f *testing.F) {
	s := open(Memory{"note.bad": "{"})
	add(s, "a")
	tallies(s).Update(func(held tally) { held["x"] = 1 })
	f.Add(string(s.Export()))
	f.Fuzz(func(t *testing.T, text string) {
		s := open(Memory{})
		add(s, "mine")
		_, _ = tryImport(s, text) // either way, what was there must stay
		if _, err := tryImport(open(Memory{}), string(s.Export())); err != nil || len(notes(s).Find("mine")) == 0 {
			t.Errorf("after %q: %v", text, err)
		}
	})
}
