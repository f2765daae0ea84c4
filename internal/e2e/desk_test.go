//go:build unix

package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// taskbar is the height that a desk keeps free at the bottom of its screen.
const taskbar = 48

// A desk is a screen with a window manager, a real mouse, keyboard and clipboard, and a home folder.
type desk struct {
	t           *testing.T
	home        string
	environment []string
}

// newDesk returns a desk whose screen is not switched on yet. It has no sound server and no session bus.
func newDesk(t *testing.T) *desk {
	t.Helper()
	for _, tool := range []string{"Xvfb", "openbox", "xdotool", "xclip"} {
		need(t, tool, tool)
	}
	// Sockets go here, and their paths must be shorter than one with the test's name in it.
	home, err := os.MkdirTemp("", "desk")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { eventually(t, "the home folder is removed", func() bool { return os.RemoveAll(home) == nil }) })
	return &desk{t: t, home: home, environment: []string{
		"HOME=" + home, "TMPDIR=" + home, "XDG_RUNTIME_DIR=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "LIBGL_ALWAYS_SOFTWARE=1",
	}}
}

// switchOn gives the desk a screen. Maximized is "yes" if that is how every window is to open, and otherwise "default".
func (d *desk) switchOn(size image.Point, maximized string) {
	d.t.Helper()
	// Without -noreset, the server turns clients away for a moment whenever its last one has left.
	server := d.command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y), "-nolisten", "tcp", "-noreset")
	pipe, pipeErr := server.StdoutPipe()
	d.start(server)
	display, err := bufio.NewReader(pipe).ReadString('\n')
	err = errors.Join(pipeErr, err, writeUnder(d.home, ".config/openbox/rc.xml", fmt.Sprintf(`<openbox_config xmlns="http://openbox.org/3.4/rc">
		<margins><bottom>%d</bottom></margins>
		<applications>
			<application type="normal"><maximized>%s</maximized></application>
			<application class="*"><focus>yes</focus></application>
		</applications>
	</openbox_config>`, taskbar, maximized)))
	if err != nil {
		d.t.Fatal(err)
	}
	d.environment = append(d.environment, "DISPLAY=:"+strings.TrimSpace(display))
	d.start(d.command("openbox", "--startup", "touch managed"))
	eventually(d.t, "the window manager runs", func() bool {
		_, err := os.Stat(filepath.Join(d.home, "managed"))
		return err == nil
	})
}

func (d *desk) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.environment
	cmd.Dir = d.home
	return cmd
}

// start runs a program in the background, and returns a way to end it and its children before the test does.
// If the test fails, it shows what the program has complained of.
func (d *desk) start(cmd *exec.Cmd) (stop func()) {
	d.t.Helper()
	complaints, err := os.CreateTemp(d.home, "log")
	if err != nil {
		d.t.Fatal(err)
	}
	cmd.Stderr = complaints
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := errors.Join(cmd.Start(), complaints.Close()); err != nil {
		d.t.Fatal(err)
	}
	stop = func() {
		if cmd.ProcessState == nil {
			// Xvfb must be asked, or it would leave its socket behind. Both calls report the ending, which is no news.
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
			_ = cmd.Wait()
		}
	}
	d.t.Cleanup(func() {
		stop()
		if text, _ := os.ReadFile(complaints.Name()); d.t.Failed() && len(text) > 0 {
			d.t.Logf("%s said:\n%s", filepath.Base(cmd.Path), text[max(0, len(text)-600):])
		}
	})
	return stop
}

// ask returns what xdotool prints, and nothing if it fails.
func (d *desk) ask(args ...string) string {
	output, _ := d.command("xdotool", args...).Output()
	return strings.TrimSpace(string(output))
}

// work has xdotool move the mouse or press keys.
func (d *desk) work(args ...string) {
	d.t.Helper()
	if output, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %q: %v: %s", args, err, output)
	}
}

// clipboard returns the text that another program would paste, if there is any.
func (d *desk) clipboard() string {
	text, _ := d.command("xclip", "-out", "-selection", "clipboard").Output()
	return string(text)
}
