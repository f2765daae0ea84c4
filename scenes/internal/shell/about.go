package shell

import (
	"sort"
	"strings"

	"tournament-duel/assets"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// openAbout names the build, and leads to the notices.
func (sh *Shell) openAbout() {
	text := "Tournament Duel, version " + sh.Version + ".\n\n" +
		"It is free software under the MIT license, made with Go, Ebitengine and other free libraries."
	sh.Open(ui.Still(func(f *ui.Frame) {
		message(f, "About", text, sh.Close, f.ButtonRow(ui.Control{ID: "notices", Label: "Licenses and notices", Default: true, Press: sh.openNotices}))
	}))
}

// A noticesSheet shows the legal notices a page at a time.
type noticesSheet struct {
	shell *Shell
	// words each end in a space, or in the break after their paragraph.
	words []string
	// starts has the first word of each page up to the one shown. Later pages are measured only when reached.
	starts []int
}

func (sh *Shell) openNotices() {
	n := &noticesSheet{shell: sh, starts: []int{0}}
	for paragraph := range strings.SplitSeq(assets.Notices(), "\n\n") {
		n.words = append(n.words, strings.SplitAfter(strings.Join(strings.Fields(paragraph), " ")+"\n", " ")...)
	}
	sh.Open(ui.Still(n.layout))
}

func (n *noticesSheet) layout(f *ui.Frame) {
	n.shell.FilledSheet(f, "Notices", WideSheet, func(room geom.Rect) { n.layoutPage(f, room) })
}

func (n *noticesSheet) layoutPage(f *ui.Frame, room geom.Rect) {
	buttons := room.CutBottom(ui.ButtonHeight, ui.Gap)
	style := ui.Regular(ui.MinTextSize).Top()
	first := n.starts[len(n.starts)-1]
	end := first + wordsThatFit(f, n.words[first:], style, room)
	f.Text(room, strings.Join(n.words[first:end], ""), style)
	f.Buttons(buttons,
		ui.Control{ID: "previous", Label: "Previous", Disabled: first == 0, Press: func() { n.starts = n.starts[:len(n.starts)-1] }},
		ui.Control{ID: "save", Label: "Save all", Press: func() { n.shell.SaveFile("tournament-duel-notices.txt", assets.Notices()) }},
		ui.Control{
			ID: "more", Label: "Next", Default: true, Disabled: end == len(n.words),
			Press: func() { n.starts = append(n.starts, end) },
		},
	)
}

func wordsThatFit(f *ui.Frame, words []string, style ui.Style, room geom.Rect) int {
	const mostOnAPage = 600
	return sort.Search(min(len(words), mostOnAPage), func(last int) bool {
		return f.TextHeight(strings.Join(words[:last+1], ""), style, room.W) > room.H
	})
}
