package main

import (
	"errors"
	"os"

	"tournament-duel/internal/cli"
)

func main() {
	os.Exit(cli.Program{Version: "dev", Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Window: func() error { return errors.ErrUnsupported }}.Run(os.Args[1:]))
}
