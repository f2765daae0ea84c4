// Tournament Duel is a strategy game for the browser, the desktop and the
// console. Run it with --help for its commands.
package main

import (
	"cmp"
	"runtime/debug"
)

// The linker sets these from VERSION and SITE_URL.
var version, siteURL string //nolint:gochecknoglobals // only a variable can be set by the linker

func main() { run() }

// buildVersion returns the Makefile's name for this build, or else the go command's.
func buildVersion() string {
	build, _ := debug.ReadBuildInfo() // a module always has it
	return cmp.Or(version, build.Main.Version)
}
