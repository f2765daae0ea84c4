// Package assets embeds the game's art and legal notices, so that the program runs from any folder.
package assets

import "embed"

//go:embed art
var files embed.FS

// Files returns the embedded source files. Their names and formats belong to
// the game, and may change.
func Files() embed.FS { return files }

//go:generate go run ../internal/tools/notices .. notices.txt

//go:embed notices.txt
var notices string

// Notices returns the licenses and notices of everything in any build of the game.
func Notices() string { return notices }
