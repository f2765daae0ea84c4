package duelview

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A rulesPage is a row of pictures, and the words that go with them.
type rulesPage struct {
	title, text string
	pictures    []picture
	// masks, if there are any, are laid out in place of both.
	masks []maskEntry
}

// A picture is a fighter caught at one moment of a move.
type picture struct {
	figure  stage.Figure
	move    stage.Move
	seconds float64
	caption string
}

// rulesPages returns the pages for some rules, with every number taken from them.
func rulesPages(rules duel.Rules, powers roster.Powers) []rulesPage {
	fox := Model(duel.Team1, "Fox", 130, 22, 3, 12)
	owl := Model(duel.Team2, "Owl", 150, 20, 8, 4)
	bear := Model(duel.Team1, "Bear", 300, 16, 3, 0)
	change := func(cause duel.Cause) string { return ChangeWords(rules.Change(cause, false)) }

	stakes := "Whoever deals more wins the duel. At 0 HP a fighter falls."
	if rules.Set == duel.Masks {
		stakes = "At 0 HP a fighter falls."
	}

	pages := []rulesPage{{
		title: "Your team",
		text: fmt.Sprintf("Two leaders, Ember and Tide, field four fighters each. The last team standing wins.\n"+
			"A fighter has %d points. %s Its build shows on its body.", duel.Budget, PriceRule()),
		pictures: []picture{
			{figure: Model(duel.Team1, "Bear", 440, 5, 0, 0), caption: HPIcon() + " HP"},
			{figure: Model(duel.Team1, "Boar", 120, 36, 0, 0), caption: StatIcon(duel.Attack) + " Attack"},
			{figure: Model(duel.Team2, "Toad", 120, 5, 24, 0), caption: StatIcon(duel.Defense) + " Defense"},
			{figure: Model(duel.Team2, "Hare", 90, 5, 0, 24), caption: StatIcon(duel.Speed) + " Speed"},
		},
	}, {
		title: "Secret orders",
		text: "Each round, both leaders put their fighters in order, in secret. First meets first, second meets second, and so on. " +
			"Fighters left over rest.\nGuess the rival's order, and you choose every duel.",
		pictures: []picture{{fox, stage.Enter, 0.12, "First"}, {owl, stage.Enter, 0.12, "meets first"}, {bear, stage.Nap, 1, "Left over"}},
	}, {
		title: "A duel",
		text: SpeedRule(rules) + " " + DamageRule(rules) +
			" A fighter still standing strikes back once.\n" + stakes,
		pictures: []picture{{fox, stage.Strike, stage.ImpactTime, "Strike"}, {owl, stage.Block, 0.1, "Defend"}, {Model(duel.Team2, "Toad", 90, 5, 0, 0), stage.Reel, 0.05, "Lose HP"}},
	}}
	if rules.Set == duel.Masks {
		pages[0].text = "Two leaders, Ember and Tide, field four fighters each. The last team standing wins.\n" +
			"Teams are dealt or drafted. A mask always has the same HP, attack, defense and speed, and a power of its own."
	}
	if rules.HasCallOuts() {
		pages[1] = rulesPage{
			title: "Call-outs",
			text: "Arena has no secrets. One leader sends a fighter who has not fought this round, the other answers with one, and they duel at once. " +
				"The leaders take turns to call.\nThe answer picks the pairing, so call with a fighter who fears nobody.",
			pictures: []picture{{fox, stage.Flex, 0.24, "Call"}, {owl, stage.Enter, 0.12, "Answer"}, {bear, stage.Nap, 1, "Left over"}},
		}
		pages[2].text = SpeedRule(rules) + " One still standing strikes back.\n" +
			DamageRule(rules) + " Whoever deals more wins the duel."
	}
	if rules.HasUpgrades() {
		crowned := fox
		crowned.Beads = []duel.Stat{duel.Attack, duel.Defense, duel.Speed}
		pages = append(pages, rulesPage{
			title: "After a duel",
			text: "One of these, every round:\nA duel: " + change(duel.Fatigue) + "\nA rest: " + change(duel.Rest) +
				"\nThird win: " + change(duel.WinStreak) + "\nThird loss: " + change(duel.LossStreak) +
				"\nThose must come in a row. Defeating a rival adds 1 attack and doubles the coins. A stat below 1 becomes 1.",
			pictures: []picture{{owl, stage.Slump, 0.2, "Fatigue"}, {bear, stage.Nap, 1, "Rest"}, {fox, stage.Flex, 0.24, "Streak"}},
		}, rulesPage{
			title: "Upgrades",
			text: fmt.Sprintf("Just before its duel, knowing its rival, a fighter may spend %d coins on %s attack, defense or speed, as often as it can pay.\n"+
				"It counts at once and lasts. Coins not spent are kept. Basic rules have no coins, fatigue or streaks.", duel.UpgradeCost, Signed(rules.UpgradePoints())),
			pictures: []picture{{figure: fox, caption: "Before"}, {crowned, stage.Flex, 0.24, "After"}},
		})
	}
	if rules.HasPowers() {
		pages = append(pages, maskPages(powers)...)
	}
	return append(pages, rulesPage{
		title: "Controls",
		text: "Press a rival to see the sums of its duel. Press ? and then any number to learn what it means.\n" +
			"Keys: arrows or Tab to move, Enter to press, Escape to pause, H for a hint, 1 to 4 to place a fighter.\n" +
			"Gamepad: stick to move, A to press, B to pause, Y to explain.",
		pictures: []picture{{fox, stage.Cheer, 1, "Have"}, {owl, stage.Cheer, 1, "fun!"}},
	})
}

// OpenRules opens the illustrated rules of a match, or of a new one if the record has nothing else.
func OpenRules(sh *shell.Shell, r record.Record) { openPages(sh, rulesPages(r.Rules, r.Powers())) }

func openPages(sh *shell.Shell, pages []rulesPage) {
	const morePicture = 140
	page := 0
	sh.Open(ui.Still(func(f *ui.Frame) {
		pager := ui.Fixed(ui.Touch, func(box geom.Rect) {
			f.Pager("rules", "page", box, fmt.Sprintf("Page %d of %d", page+1, len(pages)), page, len(pages), func(to int) {
				page = to
				sh.Announce(pages[to].title + ". " + paint.Plain(pages[to].text))
			})
		})
		// Every page is as tall as the tallest, so that the pager stays under the finger.
		room, tallest := shell.SheetRoom(f, shell.WideSheet), 0.0
		for _, p := range pages {
			tallest = max(tallest, p.block(f).Height(room.X)+morePicture)
		}
		sh.SheetOf(f, pages[page].title, shell.WideSheet, ui.Flexible(0, tallest, pages[page].block(f).Layout), pager)
	}))
}

// block returns the page's words, with pictures that take what those leave.
func (p *rulesPage) block(f *ui.Frame) ui.Block {
	const leastPictures, picturesWidth = 90, 250
	if p.masks != nil {
		return masksBlock(f, p.masks)
	}
	pictures := func(box geom.Rect) { layoutPictures(f, box, p.pictures) }
	text := f.TextBlock(p.text, f.Regular(ui.PageText))
	if f.Form == ui.Short {
		return ui.Beside(geom.Pt(picturesWidth, leastPictures), pictures, text)
	}
	return ui.Stack(ui.WideGap, ui.Filler(leastPictures, pictures), text)
}

// layoutPictures sets pictures in a row, or four in two rows if that shows them larger.
func layoutPictures(f *ui.Frame, room geom.Rect, pictures []picture) {
	if len(pictures) == 4 && room.W < 1.4*room.H {
		layoutPictures(f, room.Row(0, 2, ui.TightGap), pictures[:2])
		layoutPictures(f, room.Row(1, 2, ui.TightGap), pictures[2:])
		return
	}
	const captionHeight = 20
	captions := room.CutBottom(captionHeight, 2)
	sitters := make([]stage.Sitter, len(pictures))
	for i, p := range pictures {
		f.Label(captions.Column(i, len(pictures), 0), p.caption, f.Bold(ui.CaptionText).Center().In(f.Theme.Accent))
		// Tide faces Ember, as in the ring, unless it stands first.
		turned := i > 0 && p.figure.Tribe == stage.TribeOf(duel.Team2)
		sitters[i] = stage.Sitter{Figure: p.figure, Move: p.move, Seconds: p.seconds, Turned: turned}
	}
	stage.Tableau(f.Canvas, room, sitters, f.Ambient())
}
