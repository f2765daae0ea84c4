//go:build !js

package host

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tournament-duel/internal/storage/disk"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// later does work that may wait on the player or the system, while frames go on.
func (p *Platform) later(work func() ui.Event) { go func() { p.results <- work() }() }

func problem(format string, args ...any) ui.Event {
	return ui.Event{Kind: ui.Problem, Text: fmt.Sprintf(format, args...)}
}

func (p *Platform) takeDropped() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	p.later(func() ui.Event {
		entries, err := fs.ReadDir(dropped, ".")
		if err != nil || len(entries) == 0 {
			return problem("What was dropped cannot be read.")
		}
		return readFile(dropped, entries[0].Name())
	})
}

func readFile(folder fs.FS, name string) ui.Event {
	var data []byte
	file, err := folder.Open(name)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, store.MaxFileSize+1))
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return problem("The file cannot be read: %v.", disk.Explain(err))
	}
	return ui.Event{Kind: ui.File, ID: name, Text: string(data)}
}

// PickFile asks the player for a file, which arrives as an event.
func (p *Platform) PickFile() {
	p.later(func() ui.Event {
		path, err := pickFile()
		if err != nil {
			return problem("The game cannot ask for a file on this computer. Drag the file onto the window instead.")
		}
		if path == "" {
			return ui.Event{Kind: ui.Refresh}
		}
		folder, name := filepath.Split(path)
		return readFile(os.DirFS(folder), name)
	})
}

// SaveFile writes a text to the user's downloads. An event tells how that went.
func (p *Platform) SaveFile(name, text string) {
	p.later(func() ui.Event {
		home, err := os.UserHomeDir()
		path := filepath.Join(home, "Downloads", name)
		if err == nil {
			err = errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), disk.Replace(path, text))
		}
		if err != nil {
			return problem("%s cannot be saved: %v.", name, disk.Explain(err))
		}
		return ui.Event{Kind: ui.Notice, Text: "Saved as " + path}
	})
}

func (p *Platform) saveImage(name string, png []byte) { p.SaveFile(name, string(png)) }

// Copy puts a text on the clipboard. An event tells how that went.
func (p *Platform) Copy(text string) {
	p.later(func() ui.Event {
		if clipboard.WriteAll(text) != nil {
			return ui.Event{Kind: ui.Uncopied, Text: text}
		}
		return ui.Event{Kind: ui.Notice, Text: "Copied."}
	})
}

func (p *Platform) takePasted() {
	commanding := ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	if !commanding || !slices.ContainsFunc(inpututil.AppendJustPressedKeys(nil), meansV) {
		return
	}
	p.later(func() ui.Event {
		text, err := clipboard.ReadAll()
		if err != nil {
			return problem("The clipboard holds no text that the game can read.")
		}
		return ui.Event{Kind: ui.Type, Text: text}
	})
}

func meansV(key ebiten.Key) bool {
	return ui.Event{Key: ui.Key(ebiten.KeyName(key)), Place: ui.PlaceOf(key.String())}.Meaning() == "v"
}
