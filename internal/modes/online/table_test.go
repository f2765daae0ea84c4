package online_test

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

// A releasedMatch is one that release 24388d1 has left in the middle, with all that it had posted.
type releasedMatch struct {
	Invitation, Seat string
	Record           record.Record
	Host, Guest      online.Table
	Messages         []string
}

func releasedMatches(t testing.TB) (matches map[string]releasedMatch) {
	text, err := os.ReadFile("testdata/24388d1.json")
	must(t, err)
	must(t, json.Unmarshal(text, &matches))
	return matches
}

func TestTablesAndLinksOfRelease24388d1PlayOn(t *testing.T) {
	for name, released := range releasedMatches(t) {
		t.Run(name, func(t *testing.T) {
			withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
				host, guest := newDevice(t, nil, released.Host), newDevice(t, nil, released.Guest)
				if host.session.Relate(&released.Record) != play.Same {
					t.Fatalf("the table holds %v", host.session.Record)
				}
				playByLinks(host, guest, untilTheEnd)
				expectOneEnding(host, guest)

				for _, message := range released.Messages {
					_, err := relay.Post(t.Context(), released.Host.Topic(), message)
					must(t, err)
				}
				phone, third := follow(t, relay, released.Seat, ""), follow(t, relay, released.Invitation, "Cy")
				stay(0, phone, third)
				if phone.session.Relate(&released.Record) != play.Same || !third.table.Taken() {
					t.Fatalf("the seat link leads to %v, and the invitation to %v", phone.session.Record, third.table.Obstacle())
				}
				finish(nothing, newDevice(t, relay, released.Host), phone)
			})
		})
	}
}

func TestMergingKeepsTheLaterOfEachPartAndTheSeat(t *testing.T) {
	host, guest := invite(t, nil, terms(duel.Advanced, 1))
	playByLinks(host, guest, 2)
	early := stored(t, guest.table)
	playByLinks(host, guest, 5)
	guest.table.Remember(guest.session.Game)
	late := stored(t, guest.table)

	guest.table.Merge(early)
	guest.table.Merge(stored(t, host.table))
	early.Merge(late)
	for _, merged := range []*online.Table{guest.table, early} {
		if got := stored(t, merged); !reflect.DeepEqual(got, late) {
			t.Errorf("merging gives\n%+v, want\n%+v", got, late)
		}
	}
}

func TestWhatArrivesOffScreenIsStillToBeShown(t *testing.T) {
	host, guest := invite(t, nil, terms(duel.Basic, 1))
	playByLinks(host, guest, 3)
	guest.session.MarkShown(len(play.Events(guest.session.Record)))
	guest.table.Remember(guest.session.Game)
	playByLinks(host, guest, 2)
	if game := guest.table.Game(0); game.Unseen == 0 || game.Unseen != len(play.Events(game.Record))-guest.table.Viewing.Shown {
		t.Errorf("%d events are to be shown", game.Unseen)
	}
}

// FuzzLetters has the guest sign any text, and the host take it in mid-match.
func FuzzLetters(f *testing.F) {
	released := releasedMatches(f)["advanced"]
	for _, message := range released.Messages {
		f.Add(released.Host.Plain(message))
	}
	moves := released.Guest.Books[online.Guest][0].Moves
	for _, rest := range []string{
		`"moves":"` + moves + `!/"`, `"moves":"` + moves + `/("`, `"page":255`, `"page":-1`, `"version":2,"seat":9`, `"name":""`,
		`"moves":"` + moves + `a","seen":{"length":99999}`, `"moves":"` + moves + `a","seen":{"length":-1}`,
	} {
		f.Add(`{"version":1,"seat":1,"name":"Bo","key":"` + released.Guest.PublicKey() + `","rival":"` + released.Host.PublicKey() + `",` + rest + `}`)
	}
	f.Fuzz(func(t *testing.T, body string) {
		host := newDevice(t, nil, released.Host)
		_, _ = host.table.Open(released.Guest.SignedLink(body)) // it may well be refused
		host.reload()
		host.decide()
		host.status()
		host.link()
		// A letter may stop the match before its last round, but may not rewrite it.
		first := play.Game{Record: host.table.Match(0).Record}
		if relation := first.Relate(&released.Record); relation == play.Diverged || relation == play.Later && host.table.Playable() {
			t.Errorf("the letter has undone moves, and left %v", first.Record)
		}
	})
}

func FuzzLinks(f *testing.F) {
	released := releasedMatches(f)["arena"]
	for _, link := range []string{released.Invitation, released.Guest.SeatLink(""), released.Guest.MoveLink("")} {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if table, err := online.ParseTable(text); err == nil && table.Seed != nil {
			must(t, table.Validate())
		}
		host := stored(t, &released.Host)
		if link, err := online.ParseMoveLink(text); err == nil {
			_, _ = host.Open(link) // it may well be refused
		}
		must(t, host.Validate())
		must(t, host.Obstacle())
	})
}
