// Package assets embeds the game's art, so that the program runs from any folder.
package assets

import "embed"

//go:embed art
var files embed.FS

// Files returns the embedded source files. Their names and formats belong to
// the game, and may change.
func Files() embed.FS { return files }
