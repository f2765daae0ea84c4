package record

import (
	"errors"
	"fmt"
	"html"
	"math/rand/v2"
	"mime/quotedprintable"
	"net/url"
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A mangler does to a text what some program on a link's way does.
type mangler func(text string, dice *rand.Rand) string

func oneOf(dice *rand.Rand, options ...string) string { return options[dice.IntN(len(options))] }

func track(link string, dice *rand.Rand) string {
	return strings.Replace(link, "#", "?utm_source=chat&fbclid=IwAR3%2Fx#", dice.IntN(2)) + oneOf(dice, "", "&utm_medium=mail", "?ref=turn")
}

func shout(text string, _ *rand.Rand) string { return strings.ToUpper(text) }

func hide(text string, dice *rand.Rand) string {
	chars := strings.Split(text, "")
	for range 5 {
		invisible := oneOf(dice, "\u200b", "\u00ad", "\ufeff", "\u200e", "\u200f", "\u202a", "\u202c", "\u2060", "\u2066", "\u00a0")
		written := oneOf(dice, invisible, url.PathEscape(invisible), fmt.Sprintf("&#%d;", []rune(invisible)[0]), "&shy;", "<wbr>")
		chars = slices.Insert(chars, dice.IntN(len(chars)+1), written)
	}
	return strings.Join(chars, "")
}

func redirect(text string, dice *rand.Rand) string {
	return "https://links.example.org/go?to=" + url.QueryEscape(text) + oneOf(dice, "", "&sa=D&data=05%7C01")
}

func surround(text string, dice *rand.Rand) string {
	return fmt.Sprintf(oneOf(dice, "<%s>", "(%s)!", "“%s”", "%s.", "100%% fun & games: %s and weep", "Your turn!\n%s\nBye", "[our match](%s)"), text)
}

func escapeHTML(text string, dice *rand.Rand) string {
	signs := strings.NewReplacer("#r", oneOf(dice, "&num;r", "&#35;r"), "=t", oneOf(dice, "&#x3D;t", "&equals;t"), "\n", "<br/>\n")
	return signs.Replace(html.EscapeString(text))
}

func wrapLines(text string, dice *rand.Rand) string {
	var lines []string
	for line := range slices.Chunk([]rune(text), 20+dice.IntN(60)) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, oneOf(dice, "\n", "\r\n", " \r\n", "\n  "))
}

func quote(text string, dice *rand.Rand) string {
	mark := oneOf(dice, "> ", ">", "> > ", ">>> ")
	return "On Monday, Ash wrote:\n" + mark + strings.ReplaceAll(text, "\n", "\n"+mark)
}

func quotedPrintable(text string, _ *rand.Rand) string {
	var encoded strings.Builder
	w := quotedprintable.NewWriter(&encoded)
	_, err := w.Write([]byte(text))
	if err := errors.Join(err, w.Close()); err != nil {
		panic(err)
	}
	return encoded.String()
}

// pasteInAddressBar escapes what an address may not hold.
func pasteInAddressBar(text string, _ *rand.Rand) string {
	return strings.NewReplacer(" ", "%20", "\n", "%0A", "\r", "%0D", ">", "%3E", "<", "%3C", "\u200b", "%E2%80%8B").Replace(text)
}

// mangle passes a link through about half of the programs, in an order in which it could meet them.
func mangle(text string, dice *rand.Rand) string {
	for _, m := range []mangler{track, shout, hide, redirect, redirect, surround, escapeHTML, wrapLines, quote, quotedPrintable, pasteInAddressBar} {
		if dice.IntN(2) == 0 {
			text = m(text, dice)
		}
	}
	return text
}

func sampleLinks(t *testing.T) []Link {
	turn := played(t, rand.New(rand.NewPCG(4, 4)), duel.Arena, 3)
	turn.Levels[duel.Team2] = Person
	challenge := sample(t).Before(0)
	challenge.Built[duel.Team1] = roster.Team{}
	challenge.Levels[duel.Team2] = 1
	withPowers := played(t, rand.New(rand.NewPCG(4, 4)), duel.Advanced.WithPowers(), 3)
	return []Link{
		{Purpose: Replay, Record: sample(t)}, {Purpose: Turn, Record: turn},
		{Purpose: Challenge, Record: challenge}, {Purpose: Replay, Record: withPowers},
	}
}

func TestLinksSurviveMailAndChat(t *testing.T) {
	links := sampleLinks(t)
	for seed := range sweep(3000) {
		want := links[int(seed)%len(links)].At(site)
		text := mangle(want, rand.New(rand.NewPCG(seed, 0)))
		if got, err := ParseLink(text); err != nil || got.At(site) != want {
			t.Fatalf("seed %d: %v\n%q", seed, err, text)
		}
	}
}

func TestSealedDataSurvivesMailAndChat(t *testing.T) {
	const want = "any bytes \x00\xff"
	for seed := range sweep(1000) {
		text := mangle(site+"#name="+Seal([]byte(want)), rand.New(rand.NewPCG(seed, 0)))
		value, _ := FindNamed(text, "name")
		if got, err := Unseal(value); err != nil || string(got) != want {
			t.Fatalf("seed %d: %q, %v\n%q", seed, got, err, text)
		}
	}
}

func TestMangledLinksThatAreDamagedAreRefusedWithTheCause(t *testing.T) {
	links := sampleLinks(t)
	for seed := range sweep(1000) {
		dice, link := rand.New(rand.NewPCG(seed, 1)), links[int(seed)%len(links)].At(site)
		letters := strings.Index(link, "="+Prefix) + len("=") + len("td1-0000")
		at := letters + dice.IntN(len(link)-letters-8) // a word after the cut could supply a last letter or two
		other := oneOf(dice, strings.Split(strings.ReplaceAll(alphabet, link[at:at+1], ""), "")...)
		for cause, damaged := range map[string]string{"cut short": link[:at], "altered": link[:at] + other + link[at+1:]} {
			text := mangle(damaged, rand.New(rand.NewPCG(seed, 2)))
			if _, err := ParseLink(text); err == nil || !strings.Contains(err.Error(), cause) {
				t.Fatalf("seed %d: want %q, got %v\n%q", seed, cause, err, text)
			}
		}
	}
}

func TestOtherFormsOfALink(t *testing.T) {
	links := sampleLinks(t)
	want, record := links[0].At(site), links[0].Record.String()
	for _, text := range []string{
		record + "\n", "\ufeffOur match\r\n\r\n> " + record[:60] + "\r\n> " + record[60:], "#" + record,
		strings.Replace(want, "td1-", "td1\u2011", 1), strings.Replace(want, "#", "*", 1) + "__;Iw!!",
		want + "\n\n> " + links[1].At(site),
	} {
		if got, err := ParseLink(text); err != nil || got.At(site) != want {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAFragmentThatIsNoLinkCanBeToldFromADamagedOne(t *testing.T) {
	for text, noLink := range map[string]bool{
		"#_=_": true, "#": true, "#top": true, "#turning-points": true, "#:~:text=replay": true, "#utm_campaign=return&x=1": true, site: true,
		"#turn": false, "#turn=": false, "#challenge=td1-00": false, "#replay=td3-new": false, "#replay=nonsense": false,
	} {
		if _, err := ParseLink(text); err == nil || errors.Is(err, ErrNoLink) != noLink {
			t.Errorf("%q: %v", text, err)
		}
	}
}
