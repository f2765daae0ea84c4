//go:build !js && !windows

package host

import (
	"context"
	"errors"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// systemReducesMotion reads the setting of macOS or GNOME. Any other desktop counts as not asking.
func systemReducesMotion() bool {
	query, reduced := []string{"gsettings", "get", "org.gnome.desktop.interface", "enable-animations"}, "false"
	if runtime.GOOS == "darwin" {
		query, reduced = []string{"defaults", "read", "com.apple.universalaccess", "reduceMotion"}, "1"
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	answer, err := exec.CommandContext(ctx, query[0], query[1:]...).Output()
	return err == nil && strings.TrimSpace(string(answer)) == reduced
}

// pickFile returns the path that the player picks, or "" if they cancel.
// It runs the system's own dialog, since linking to one would take cgo, and so end cross-compiling.
func pickFile() (string, error) {
	picker := exec.Command("zenity", "--file-selection")
	if runtime.GOOS == "darwin" {
		picker = exec.Command("osascript", "-e", "POSIX path of (choose file)")
	}
	path, err := picker.Output()
	if errors.As(err, new(*exec.ExitError)) {
		return "", nil
	}
	return strings.TrimSuffix(string(path), "\n"), err
}
