package online_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

// A world is two friends who come and go, and do only what their games ask of them.
type world struct {
	t     *testing.T
	dice  *rand.Rand
	relay *relaytest.Memory
	// players are by role, and chats hold the links that each has been sent.
	players [2]*device
	chats   [2]chat
	// linkChance is how often a player sends a link that the game has only offered.
	linkChance float64
	restarted  time.Time
}

type chat struct{ unread, read []string }

func TestFriendsWhoComeAndGoAlwaysFinish(t *testing.T) {
	const shards = 4
	matches := 2000
	if testing.Short() {
		matches = 100
	}
	for shard := range shards {
		t.Run(fmt.Sprint(shard), func(t *testing.T) {
			t.Parallel()
			for seed := shard; seed < matches && !t.Failed(); seed += shards {
				withRelay(t, func(t *testing.T, relay *relaytest.Memory) { newWorld(t, relay, uint64(seed)).run(seed) })
			}
		})
	}
}

func newWorld(t *testing.T, relay *relaytest.Memory, seed uint64) *world {
	w := &world{t: t, dice: rand.New(rand.NewPCG(seed, 1)), relay: relay}
	w.linkChance = []float64{0, 0, 0.3}[w.dice.IntN(3)]
	relay.Lag = []time.Duration{0, 1500 * time.Millisecond, 4 * time.Second, 20 * time.Second}[w.dice.IntN(4)]
	set := duel.RuleSets()[w.dice.IntN(len(duel.RuleSets()))]
	draft := set == duel.Masks && w.chance(0.5) || set == duel.Arena && w.chance(0.2) // teams that are built fall sooner
	w.players[online.Host], w.players[online.Guest] = invite(t, relay, newTerms(set, draft, seed))
	for role, d := range w.players {
		d.leave()
		d.leader = nil
		d.route.Tamper(unreliable(rand.New(rand.NewPCG(seed, uint64(role)))))
		if w.chance(0.1) {
			d.route = nil
		}
	}
	return w
}

// unreliable now and then repeats an earlier message, before or after the one that is posted.
func unreliable(dice *rand.Rand) func(string) []string {
	var past []string
	return func(text string) []string {
		past = append(past, text)
		switch repeated := past[dice.IntN(len(past))]; dice.IntN(12) {
		case 0:
			return []string{repeated, text}
		case 1:
			return []string{text, repeated}
		}
		return []string{text}
	}
}

func (w *world) chance(p float64) bool { return w.dice.Float64() < p }

func (w *world) run(seed int) {
	const mostVisits = 3000
	defer func() {
		if w.t.Failed() {
			w.t.Logf("seed %d, with statuses %d and %d", seed, w.players[0].status(), w.players[1].status())
		}
	}()
	for range mostVisits {
		w.visit(online.Role(w.dice.IntN(2)))
		if w.players[0].status() == online.Finished && w.players[1].status() == online.Finished && w.allRead() {
			expectOneEnding(w.players[:]...)
			return
		}
		w.passTime()
	}
	w.t.Fatal("the match never ends")
}

func (w *world) allRead() bool { return len(w.chats[0].unread)+len(w.chats[1].unread) == 0 }

func (w *world) passTime() {
	switch {
	case w.chance(0.6):
		stay(time.Duration(w.dice.IntN(4))*time.Second, w.players[:]...)
	case w.chance(0.05):
		w.relay.Restart()
		w.restarted = time.Now()
	case w.chance(0.1) && w.players[online.Host].table.Friend() != "":
		w.strangerTries()
	default:
		for _, d := range w.players {
			d.leave()
		}
		time.Sleep(time.Duration(w.dice.Int64N(int64(30 * time.Hour))))
	}
	w.check()
}

func (w *world) strangerTries() {
	host := w.players[online.Host]
	stranger := follow(w.t, w.relay, host.table.Link().At(site), "Cy")
	stay(0, stranger)
	stranger.decide()
	stay(0, stranger, host, w.players[online.Guest])
	stranger.leave()
	if news, _ := host.tryLink(stranger.link()); news || host.table.Friend() != "Bo" {
		w.t.Fatal("the stranger has been seated")
	}
}

// visit has a player open the game and any links, and do what it asks.
func (w *world) visit(role online.Role) {
	d := w.players[role]
	if d.client == nil || w.chance(0.1) {
		d.reload()
	}
	if d.route != nil {
		d.route.Fail(map[bool]error{true: online.ErrUnreachable}[w.chance(0.05)])
	}
	w.readChat(role)
	for moved := true; moved; moved = w.move(d) {
		stay(0, w.players[:]...)
		w.check()
	}
	status := d.status()
	asked := status == online.Forgotten || status == online.Unsent && (d.client == nil || !d.client.Connected(d.table))
	if asked || d.table.OffersLink() && w.chance(w.linkChance) {
		friends := &w.chats[1-role]
		friends.unread = append(friends.unread, d.link())
	}
	if w.chance(0.4) {
		d.leave()
	}
	w.check()
}

// readChat opens some links, in any order, and sometimes an old one again.
func (w *world) readChat(role online.Role) {
	c, d := &w.chats[role], w.players[role]
	for len(c.unread) > 0 && w.chance(0.8) {
		i := w.dice.IntN(len(c.unread))
		d.openLink(c.unread[i])
		c.read = append(c.read, c.unread[i])
		c.unread = slices.Delete(c.unread, i, i+1)
	}
	if len(c.read) > 0 && w.chance(0.1) {
		d.openLink(c.read[w.dice.IntN(len(c.read))])
	}
}

func (w *world) move(d *device) bool {
	switch m := d.table.Current(); {
	case !d.table.Playable():
		return false
	case d.status() == online.RematchOffered, m.Over && m.Number == 0 && m.Rematch == [2]bool{} && w.chance(0.05):
		d.table.AskForRematch()
		return true
	case !m.Over && w.chance(0.01):
		d.table.Resign()
		d.catchUp()
		return true
	}
	return w.chance(0.9) && d.decide()
}

func (w *world) check() {
	for role, d := range w.players {
		friend := w.players[1-role]
		w.checkAgreement(d.table, friend.table)
		w.checkSecrecy(d.table, friend.table)
		w.checkStatus(d, friend)
	}
}

func (w *world) checkAgreement(table, friends *online.Table) {
	m := table.Current()
	game, theirs := play.Game{Record: m.Record}, friends.Match(m.Number)
	if theirs.Number == m.Number && game.Relate(&theirs.Record) == play.Diverged {
		w.t.Fatalf("one end holds\n%v, and the other\n%v", m.Record, theirs.Record)
	}
}

// checkSecrecy fails the test if a move is shown while the friend is still free to choose theirs.
func (w *world) checkSecrecy(table, friends *online.Table) {
	m, theirs := table.Current(), friends.Current()
	sameDecision := m.Number == theirs.Number && (&play.Game{Record: m.Record}).Relate(&theirs.Record) == play.Same
	if sameDecision && m.Steps[m.Here] == online.Shown && theirs.Steps[theirs.Here] == online.MustSeal {
		w.t.Fatal("a secret has been shown early")
	}
	if sealed := table.SealedMove(); sealed != "" && w.chance(0.1) {
		link, err := online.ParseMoveLink(table.MoveLink(site))
		must(w.t, err)
		_, text, _ := strings.Cut(friends.Plain(link.Messages()[len(link.Messages())-1]), `"sealed":{`)
		if text, _, _ = strings.Cut(text, "}"); !strings.Contains(text, `"hash"`) || strings.Contains(text, `"move"`) || strings.Contains(text, `"salt"`) {
			w.t.Fatalf("the sealed move is sent as %s", text)
		}
	}
}

// checkStatus fails the test if a player is told something untrue, or both are left with nothing to do.
func (w *world) checkStatus(d, friend *device) {
	waits := []online.Status{online.Invited, online.TheirTurn, online.Finished}
	switch status, theirs := d.status(), friend.status(); {
	case status == online.Stopped || status == online.Incomplete:
		w.t.Fatalf("%s cannot play: %v", d.table.Name(), d.table.Obstacle())
	case status == online.TheirTurn && friend.table.Lacks(d.table):
		w.t.Fatal("it is said to be the turn of a friend who lacks a move")
	case status == online.TheirTurn && theirs != online.YourTurn && theirs != online.RematchOffered && !friend.table.OffersLink():
		w.t.Fatal("it is said to be the turn of a friend who has nothing to do")
	case slices.Contains(waits, status) && slices.Contains(waits, theirs) && status != online.Finished && w.allRead():
		w.t.Fatal("both are told to wait")
	case status == online.Held && d.table.Delivery.Posted.After(w.restarted) && time.Since(d.table.Delivery.Posted) > w.relay.Lag:
		if held, _ := w.relay.Read(w.t.Context(), []string{d.table.Topic()}); len(held) == 0 {
			w.t.Fatal("a move is said to be held by a relay that is empty")
		}
	}
}
