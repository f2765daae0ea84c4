package site

import (
	"bytes"
	"fmt"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
)

// logo returns the title's logo as SVG, for the page to show while the game loads.
func logo(sprites art.Library) []byte {
	var paths, uses bytes.Buffer
	defined := map[*art.Layer]int{}
	for _, part := range stage.LogoParts(0) {
		t := part.At
		fmt.Fprintf(&uses, `<g transform="matrix(%.3f %.3f %.3f %.3f %.1f %.1f)">`, t.X.X, t.X.Y, t.Y.X, t.Y.Y, t.Origin.X, t.Origin.Y)
		var edges, fills bytes.Buffer
		for _, layer := range sprites[part.Sprite] {
			if defined[layer] == 0 {
				defined[layer] = len(defined) + 1
				fmt.Fprintf(&paths, `<path id="p%d" d="%s"/>`, defined[layer], pathData(layer))
			}
			if edge := part.Palette.Edge; edge != paint.Clear {
				fmt.Fprintf(&edges, `<use href="#p%d" stroke="#%08x"/>`, defined[layer], edge)
			}
			fmt.Fprintf(&fills, `<use href="#p%d" fill="#%08x"/>`, defined[layer], part.Palette.Color(layer.Ink))
		}
		fmt.Fprintf(&uses, "%s%s</g>", &edges, &fills)
	}
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="%d %d %d %d" stroke-width="%g" stroke-linejoin="round"><defs>%s</defs>%s</svg>`,
		-stage.LogoWidth/2, -stage.LogoHeight/2, stage.LogoWidth, stage.LogoHeight, 2*paint.EdgeWidth, &paths, &uses)
}

func pathData(layer *art.Layer) []byte {
	var data []byte
	for _, polygon := range layer.Polygons {
		data = append(data, 'M')
		for _, p := range polygon {
			data = fmt.Appendf(data, "%.3g,%.3g ", p.X, p.Y)
		}
		data = append(data, 'Z')
	}
	return data
}
