//go:build !js && !windows

package host

import (
	"context"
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

// windowless returns a command that opens no console window, as none does here.
func windowless(name string, args ...string) *exec.Cmd { return exec.Command(name, args...) }
