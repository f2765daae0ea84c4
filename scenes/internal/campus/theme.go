package campus

import (
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// The colors that scenery, clothes and things share.
const (
	ink    ui.Color = 0x2A2338FF
	paper  ui.Color = 0xFFF6E4FF
	gold   ui.Color = 0xFFC94DFF
	red    ui.Color = 0xD6403FFF
	rust   ui.Color = 0xC5573AFF
	amber  ui.Color = 0xEE9A3AFF
	pink   ui.Color = 0xF08AA8FF
	violet ui.Color = 0x7A5CC8FF
	navy   ui.Color = 0x2C3866FF
	blue   ui.Color = 0x3F7FD6FF
	teal   ui.Color = 0x2FA39AFF
	leaf   ui.Color = 0x62A855FF
	pine   ui.Color = 0x2F7355FF
	lawn   ui.Color = 0x86BC5CFF
	sand   ui.Color = 0xF0D5A4FF
	wood   ui.Color = 0x9A5F3AFF
	steel  ui.Color = 0x8D9AB3FF
	zenith ui.Color = 0x4F9FDFFF
	haze   ui.Color = 0xFFE6B8FF
	heart  ui.Color = 0xFF6B7AFF
)

// theme is the college's colors: gown blue, parchment and gold braid.
func theme() ui.Theme {
	return ui.Theme{
		Shadow: 0x0C1426FF, Well: 0x121E36FF, Panel: 0x1A2B4AFF, Raised: 0x2A4370FF, Edge: 0x5173A6FF,
		Text: paper, Muted: 0xBFD0EAFF, Accent: gold, Good: 0x9BE58AFF, Bad: 0xFFA69CFF,
	}
}

func shade(c ui.Color) ui.Color { return c.Mix(0x33203FFF, 0.3) }

func tint(c ui.Color) ui.Color { return c.Mix(0xFFFBE8FF, 0.38) }

// shaded returns the palette of a sprite whose dark and light are a shade and a tint of its main color.
func shaded(main, trim ui.Color) paint.Palette {
	return paint.Palette{Main: main, Trim: trim, Dark: shade(main), Light: tint(main)}
}

// The styles of text whose size depends on the form of the screen.

func titleText(f *ui.Frame) ui.Style  { return ui.Carved(ui.Pick(f, 34.0, 26, 26)) }
func speechText(f *ui.Frame) ui.Style { return f.Bold(ui.NoteText) }
func adviceText(f *ui.Frame) ui.Style { return ui.Bold(ui.Pick(f, 16.0, 14, 15)) }
func blurbText(f *ui.Frame) ui.Style  { return ui.Regular(ui.Pick(f, 17.0, 14, 15)) }
func logText(f *ui.Frame) ui.Style    { return ui.Regular(ui.Pick(f, 15.0, 14, 15)) }

// The sizes of text that are the same on every screen.
const (
	smallSize = ui.MinTextSize
	labelSize = 15
	bodySize  = 16
)
