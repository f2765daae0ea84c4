//go:build !js

package main

import (
	"os"
	"runtime/debug"

	"tournament-duel/internal/cli"
	"tournament-duel/scenes"
)

func run() {
	build, _ := debug.ReadBuildInfo() // a module always has it
	os.Exit(cli.Program{
		Version: build.Main.Version, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Window: func(open string) error { return scenes.Run(scenes.Options{SiteURL: siteURL, Open: open}) },
	}.Run(os.Args[1:]))
}
