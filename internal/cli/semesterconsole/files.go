package semesterconsole

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"tournament-duel/internal/extras/semester"
)

// ReadWorld reads the world file at a path.
func ReadWorld(path string) (semester.World, error) {
	file, err := os.Open(path)
	if err != nil {
		return semester.World{}, fileError("read", path, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	world, err := semester.ReadWorld(file)
	return world, fileError("read", path, err)
}

// AskWorld asks for a world file until it can read one. No answer takes the fallback.
func (c *Console) AskWorld(fallback *semester.Design) (semester.World, error) {
	for {
		answer, err := c.ask(fmt.Sprintf("World file (or Enter for the built-in %s): ", fallback.Name))
		if err != nil || answer == "" {
			return fallback.World, err
		}
		// A path that is dropped on a terminal, or copied in Windows, comes in quotes.
		world, err := ReadWorld(strings.Trim(answer, `"'`))
		if err == nil {
			return world, nil
		}
		c.refuse(err)
	}
}

func writeStats(score semester.Score) error {
	return fileError("write", semester.StatsFile, os.WriteFile(semester.StatsFile, []byte(score.Stats()), 0o666))
}

// fileError names the file once, and not the system call. It is nil if err is.
func fileError(verb, path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
