// Tournament Duel is a strategy game for the browser, the desktop and the
// console. Run it with --help for its commands.
package main

// siteURL is the address that links get. The linker sets it from SITE_URL.
var siteURL string //nolint:gochecknoglobals // only a variable can be set by the linker

func main() { run() }
