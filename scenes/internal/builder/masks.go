package builder

import (
	"slices"

	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// openMasks offers every mask, with its power if the match has them.
func (b *Builder) openMasks() {
	b.sh.OpenPages("Masks", shell.WideSheet, func(f *ui.Frame) []ui.Block {
		columns := ui.Pick(f, 4, 4, 2)
		if b.session.Record.Rules.HasPowers() {
			columns /= 2
		}
		var cards []ui.Block
		for _, name := range roster.Names() {
			wear := ui.Control{Role: ui.RoleToggle, Selected: name == b.fighter().Name, Default: true, Press: b.editing(func() { b.wear(name) })}
			cards = append(cards, duelview.MaskCard(f, wear, name, b.powers()))
		}
		return ui.Rows(columns, ui.WideGap, cards...)
	})
}

// wear gives the fighter a mask. A team has each only once, so a teammate who has it takes the old one.
func (b *Builder) wear(name roster.Name) {
	if wearer := slices.IndexFunc(b.team[:], func(r roster.Recruit) bool { return r.Name == name }); wearer >= 0 {
		b.team[wearer].Name = b.fighter().Name
	}
	b.fighter().Name = name
	b.sh.Close()
}
