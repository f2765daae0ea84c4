package online_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
)

// playByLinks has two players take turns to make all the moves that they can, and send a link whenever
// the game asks for one. It returns the links of each.
func playByLinks(host, guest *device, mostLinks int) (links [2][]string) {
	for d, friend := guest, host; len(links[0])+len(links[1]) < mostLinks; d, friend = friend, d {
		for d.decide() {
		}
		if status := d.status(); status == online.Unsent || status == online.Incomplete {
			links[d.table.Role] = append(links[d.table.Role], d.link())
			friend.openLink(d.table.MoveLink(site))
		} else if friend.status() != online.YourTurn && friend.status() != online.Unsent {
			break
		}
	}
	return links
}

const untilTheEnd = 1000

func TestAWholeMatchByLinksAlone(t *testing.T) {
	const chatLimit = 2000 // Discord's, the lowest of the common ones
	for name, termsOf := range everyKindOfMatch() {
		longest, sent, rounds := 0, 0, 0
		for seed := range uint64(6) {
			host, guest := invite(t, nil, termsOf(seed))
			links := playByLinks(host, guest, untilTheEnd)
			expectOneEnding(host, guest)
			host.expect(online.Finished)
			guest.expect(online.Finished)
			for _, link := range slices.Concat(links[:]...) {
				longest = max(longest, len(link))
			}
			most := max(len(links[0]), len(links[1]))
			sent += most
			rounds += host.session.Round()
			// Besides one a round, a draft takes five and two built teams one.
			if spare := map[bool]int{true: 5, false: 2}[host.table.Terms.Drafted()]; !host.table.Terms.Rules.HasUpgrades() && most > host.session.Round()+spare {
				t.Errorf("%d rounds of %v took %d links", host.session.Round(), name, most)
			}
		}
		t.Logf("%v: %d links a player in %d rounds, the longest of %d characters", name, sent, rounds, longest)
		if longest > chatLimit {
			t.Fail()
		}
	}
}

func TestASeatLinkCarriesTheMatchWithNoRelay(t *testing.T) {
	host, guest := invite(t, nil, terms(duel.Advanced, 1))
	playByLinks(host, guest, 5)
	phone := follow(t, nil, "Here: "+guest.table.SeatLink(site)+" - bye", "")
	playByLinks(host, phone, untilTheEnd)
	expectOneEnding(host, phone)
}

func TestAFriendsLinkRestoresADeviceThatLacksTheMoves(t *testing.T) {
	host, guest := invite(t, nil, terms(duel.Advanced, 1))
	playByLinks(host, guest, 1)
	outdated := guest.table.SeatLink(site)
	playByLinks(host, guest, 5)
	for _, seat := range []string{guest.table.ShortSeatLink().At(site), guest.table.SeatLink(site)[:400], outdated} {
		friend, phone := newDevice(t, nil, *host.table), follow(t, nil, seat, "")
		phone.openLink(friend.link())
		phone.expect(online.Incomplete)
		friend.openLink(phone.link())
		if status := friend.status(); status != online.YourTurn && !friend.table.OffersLink() {
			t.Fatalf("the friend has status %d, and is offered no link", status)
		}
		phone.openLink(friend.link())
		playByLinks(friend, phone, untilTheEnd)
		expectOneEnding(friend, phone)
	}
}

func TestTheMoveThatTheFriendHasStands(t *testing.T) {
	host, guest := invite(t, nil, terms(duel.Basic, 1))
	phone := follow(t, nil, guest.table.SeatLink(site), "")
	phone.leader = nil // so that it seals another team
	guest.decide()
	phone.decide()
	host.openLink(guest.link())
	host.decide()
	phone.openLink(host.link())
	if phone.expect(online.Incomplete); phone.table.SealedMove() == "" {
		t.Fatal("the phone has opened a team that the friend has never trusted")
	}
	playByLinks(host, phone, untilTheEnd)
	expectOneEnding(host, phone)
}

func TestLinksThatAreNoNewsAreNamed(t *testing.T) {
	host, guest := invite(t, nil, terms(duel.Arena, 1))
	links := playByLinks(host, guest, 3)
	if news, err := host.tryLink(links[online.Guest][0]); news || err != nil {
		t.Errorf("an old link gives %v, %v", news, err)
	}
	if _, err := host.tryLink(links[online.Host][0]); !errors.Is(err, online.ErrOwnLink) {
		t.Errorf("the player's own link gives %v", err)
	}
	third := follow(t, nil, host.table.Link().At(site), "Cy")
	if _, err := host.tryLink(third.link()); err == nil || !strings.Contains(err.Error(), "between you and Bo") {
		t.Errorf("a third person's link gives %v", err)
	}
	if third.openLink(host.link()); !third.table.Taken() {
		t.Error("the host's link does not tell the third person")
	}
}

func TestADamagedLinkIsRefused(t *testing.T) {
	table := online.Invite("Zoë & <Co>", terms(duel.Arena, 1))
	readTable := func(text string) error {
		got, err := online.ParseTable(text)
		if err == nil && (got.ID() != table.ID() || got.Host != table.Host) {
			t.Errorf("%s opens as %+v", text, got.Invitation)
		}
		return err
	}
	readMove := func(text string) error {
		_, err := online.ParseMoveLink(text)
		return err
	}
	for text, read := range map[string]func(string) error{
		table.Link().At(site): readTable, table.ShortSeatLink().At(site): readTable, table.MoveLink(site): readMove,
	} {
		must(t, read("Join me:\n> "+strings.ToUpper(text[:50])+"\n> "+text[50:]+"."))
		checked := strings.TrimSuffix(text, "z") // which only keeps a chat from leaving out the hyphen
		for end := range checked {
			if read(text[:end]) == nil {
				t.Errorf("%s opens", text[:end])
			}
			if read(text[:end]+"2"+text[end+1:]) == nil && end > strings.Index(text, "=") && text[end] != '2' {
				t.Errorf("%s opens with letter %d altered", text, end)
			}
		}
	}
	for _, link := range []record.Link{table.Link(), table.ShortSeatLink()} {
		for _, note := range [][]byte{nil, link.Note[:16], append(link.Note, "\n"...)} {
			link.Note = note
			if _, err := online.ParseTable(link.At("")); err == nil {
				t.Errorf("the note %q is taken", note)
			}
		}
	}
}

func TestAnyNameIsKeptWhole(t *testing.T) {
	for _, name := range []string{"Thảo", "Nguyễn Thị Minh Khai", "Əli", "Әсел", "Jose\u0301", "美咲", "علی\u200cرضا", "👩\u200d🚀"} {
		must(t, online.CheckName(name))
		host := newDevice(t, nil, online.Invite(name, terms(duel.Basic, 1)))
		guest := follow(t, nil, host.table.Link().At(site), name)
		host.openLink(guest.link())
		if host.table.Friend() != name || guest.table.Friend() != name {
			t.Errorf("%q arrives as %q and %q", name, host.table.Friend(), guest.table.Friend())
		}
	}
}
