//go:build js

// Package page is the Go end of the bridge to the browser. The other end is web/bridge.js.
package page

import (
	"slices"
	"syscall/js"
	"time"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A Page is the document that the game runs in.
type Page struct {
	bridge, mirror, exchange js.Value
	// Every frame calls these. Calling a method would have the page decode its name each time.
	takeEvents, keepFocus, fitCanvas, zoneOffset js.Value
	// What the mirror already has. Calls into JavaScript are slow, so only changes are sent.
	nodes map[string]ui.Node
	order []string
	focus string
	// keepsBack is set while the page has been told to keep Back from leaving the site.
	keepsBack bool
}

// Connect returns the page whose script started this program.
func Connect() *Page {
	bridge := js.Global().Get("tournamentDuel")
	return &Page{
		bridge: bridge, mirror: bridge.Get("mirror"), exchange: bridge.Get("exchange"),
		takeEvents: bridge.Get("takeEvents"), keepFocus: bridge.Get("keepFocus"),
		fitCanvas: bridge.Get("fitCanvas"), zoneOffset: bridge.Get("zoneOffset"),
		nodes: map[string]ui.Node{},
	}
}

// OnGesture has the page call handle inside the browser's event for each release and key, once
// it has queued that. Browsers allow copying, sharing, files and fullscreen only from there.
func (p *Page) OnGesture(handle func()) {
	p.bridge.Call("onGesture", js.FuncOf(func(js.Value, []js.Value) any {
		handle()
		return nil
	}))
}

// FitCanvas gives the canvas a pixel for each of the device's, and returns how many of those make a CSS pixel.
func (p *Page) FitCanvas() (ratio float64) { return p.fitCanvas.Invoke().Float() }

// Now returns the time in the zone that the player is in now. Go itself reads the zone only once.
func (p *Page) Now() time.Time {
	return time.Now().In(time.FixedZone("", p.zoneOffset.Invoke().Int()))
}

// AppendEvents appends the input that the page has queued since the last call.
func (p *Page) AppendEvents(events []ui.Event) []ui.Event {
	queue := p.takeEvents.Invoke()
	if queue.IsNull() {
		return events
	}
	for i := range queue.Length() {
		e := queue.Index(i)
		event := ui.Event{
			Kind: ui.EventKind(e.Get("kind").String()),
			At:   geom.Pt(e.Get("x").Float(), e.Get("y").Float()), Touch: e.Get("touch").Bool(),
			Key: ui.Key(e.Get("key").String()), Place: ui.PlaceOf(e.Get("code").String()), Repeat: e.Get("repeat").Bool(),
			ID: e.Get("id").String(), Text: textOf(e),
		}
		if node, known := p.nodes[event.ID]; known && event.Kind == ui.Edit { // the player has changed what the mirror has
			node.Text = event.Text
			p.nodes[event.ID] = node
		}
		events = append(events, event)
	}
	return events
}

func textOf(event js.Value) string {
	bytes := event.Get("bytes")
	if bytes.IsUndefined() {
		return event.Get("text").String()
	}
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return string(data)
}

// Mirror makes the page's elements match the nodes, and gives one the focus.
func (p *Page) Mirror(nodes []ui.Node, focus string) {
	for _, n := range nodes {
		was, known := p.nodes[n.ID]
		if was == n {
			continue
		}
		p.nodes[n.ID] = n
		if was.Name = n.Name; known && was == n { // as after every blow
			p.mirror.Call("rename", n.ID, n.Name)
			continue
		}
		p.mirror.Call("put", map[string]any{
			"id": n.ID, "role": string(n.Role), "name": n.Name, "hint": n.Hint,
			"x": n.Box.X, "y": n.Box.Y, "width": n.Box.W, "height": n.Box.H,
			"disabled": n.Disabled, "readOnly": n.ReadOnly, "selected": n.Selected, "tabStop": n.TabStop,
			"numeric": n.Numeric, "min": n.Min, "max": n.Max, "value": n.Value, "text": n.Text, "problem": n.Problem,
		})
	}
	if !slices.EqualFunc(p.order, nodes, func(id string, n ui.Node) bool { return id == n.ID }) {
		clear(p.nodes)
		p.order = p.order[:0]
		ids := make([]any, len(nodes))
		for i, n := range nodes {
			ids[i], p.nodes[n.ID], p.order = n.ID, n, append(p.order, n.ID)
		}
		p.mirror.Call("arrange", ids)
	}
	if focus != p.focus {
		p.focus = focus
		p.mirror.Call("focus", focus)
	}
	p.keepFocus.Invoke()
}

// KeepBack says whether the browser's Back is to arrive as an event, or to leave the site.
func (p *Page) KeepBack(keep bool) {
	if keep != p.keepsBack {
		p.keepsBack = keep
		p.bridge.Call("keepBack", keep)
	}
}

// Announce has a screen reader say something.
func (p *Page) Announce(text string) { p.mirror.Call("announce", text) }

// ClearAnnouncements empties the live region.
func (p *Page) ClearAnnouncements() { p.mirror.Call("clearAnnouncements") }

// ReducedMotion reports whether the system asks for less motion.
func (p *Page) ReducedMotion() bool { return p.bridge.Call("reducedMotion").Bool() }

// Fullscreen reports whether the game fills the display, and whether it can.
func (p *Page) Fullscreen() (on, supported bool) {
	return p.bridge.Call("isFullscreen").Bool(), p.bridge.Call("canFullscreen").Bool()
}

// SetFullscreen makes the whole document, mirror included, fill the display or stop filling it.
func (p *Page) SetFullscreen(on bool) { p.bridge.Call("setFullscreen", on) }

// PickFile asks the player for a file, which arrives as an event.
func (p *Page) PickFile() { p.exchange.Call("pickFile") }

// SaveFile has the browser download a text.
func (p *Page) SaveFile(name, text string) { p.exchange.Call("saveFile", name, text) }

// SaveImage hands the player a PNG file, by the share sheet if there is one and else as a download.
func (p *Page) SaveImage(name string, png []byte) {
	array := js.Global().Get("Uint8Array").New(len(png))
	js.CopyBytesToJS(array, png)
	p.exchange.Call("saveImage", name, array)
}

// Copy puts a text on the clipboard. An event tells how that went.
func (p *Page) Copy(text string) { p.exchange.Call("copy", text) }

// CanShare reports whether this is a phone or tablet with a share sheet that the page may open.
func (p *Page) CanShare() bool { return p.exchange.Call("canShare").Bool() }

// Share opens the system's share sheet with a text.
func (p *Page) Share(text string) { p.exchange.Call("share", text) }

// HasSilentMode reports whether the device may mute the page without the page's knowing.
func (p *Page) HasSilentMode() bool { return p.bridge.Get("audio").Get("hasSilentMode").Bool() }

// KeepStorage asks the browser never to clear the saves. An event tells of a refusal.
func (p *Page) KeepStorage() { p.bridge.Call("keepStorage") }

// Bookmark puts a link in the address, as shell.Platform describes.
func (p *Page) Bookmark(fragment string) { p.exchange.Call("bookmark", fragment) }

// Address returns the page's address, if a link to that would work for others.
func (p *Page) Address() string { return p.exchange.Call("address").String() }

// SetTitlePrefix puts a text before the game's name on its tab.
func (p *Page) SetTitlePrefix(text string) { p.bridge.Call("setTitlePrefix", text) }

// Waker returns a function that has the page call tend as soon as Go is idle. A hidden tab gets no frames, and few timers.
func (p *Page) Waker(tend func()) (wake func()) {
	task := js.FuncOf(func(js.Value, []js.Value) any {
		tend()
		return nil
	})
	return func() { js.Global().Call("queueMicrotask", task) }
}
