package builder

import (
	"slices"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// openMasks offers every mask, with its power if the match has them.
func (b *Builder) openMasks() {
	names := roster.Names()
	page := 0
	b.sh.Open(ui.Still(func(f *ui.Frame) {
		sheet := ui.Pick(f, geom.Pt(520, 240), geom.Pt(520, 220), geom.Pt(360, 320))
		item := ui.Pick(f, geom.Pt(150, 52), geom.Pt(150, 48), geom.Pt(130, 46))
		if b.session.Record.Rules.HasPowers() {
			sheet = ui.Pick(f, geom.Pt(1040, 350), geom.Pt(820, 300), geom.Pt(400, 760))
			item = ui.Pick(f, geom.Pt(290, 80), geom.Pt(250, 56), geom.Pt(280, 56))
		}
		room := b.sh.Sheet(f, "Masks", sheet.X, sheet.Y)
		f.List(room, item, len(names), &page, func(i int, box geom.Rect) {
			worn := names[i] == b.fighter().Name
			duelview.OfferMask(f, ui.Control{
				Role: ui.RoleToggle, Box: box, Selected: worn, Default: true,
				Press: b.editing(func() { b.wear(names[i]) }),
			}, names[i], b.powers())
		})
	}))
}

// wear gives the fighter a mask. A team has each only once, so a teammate who has it takes the old one.
func (b *Builder) wear(name roster.Name) {
	if wearer := slices.IndexFunc(b.team[:], func(r roster.Recruit) bool { return r.Name == name }); wearer >= 0 {
		b.team[wearer].Name = b.fighter().Name
	}
	b.fighter().Name = name
	b.sh.Close()
}
