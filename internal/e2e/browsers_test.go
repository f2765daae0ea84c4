package e2e

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"testing"
)

// loopbackOnly is the rule by which Chromium finds no other host.
const loopbackOnly = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"

// A browser is one that the game promises to run in.
type browser struct {
	name string
	// programs are the places to look for it.
	programs []string
	// arguments prepares a new profile under home, and returns what opens a window with it. All but loopback goes to the proxy.
	arguments func(home string, proxy *url.URL) ([]string, error)
	// back is how xdotool works its Back.
	back []string
}

func browsers() []browser { return []browser{chromium(), firefox(), webKit()} }

func (b browser) find(t testing.TB) string {
	t.Helper()
	return need(t, b.name, b.programs...)
}

func chromium() browser {
	return browser{
		name: "Chromium",
		back: []string{"key", "alt+Left"},
		programs: []string{
			os.Getenv("CHROME"), "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
			"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		},
		arguments: func(home string, proxy *url.URL) ([]string, error) {
			arguments := []string{
				"--user-data-dir=" + filepath.Join(home, "profile"), "--no-first-run", "--no-default-browser-check", "--test-type",
				"--password-store=basic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
				"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
				"--host-resolver-rules=" + loopbackOnly, "--proxy-server=" + proxy.String(),
			}
			if os.Geteuid() == 0 { // as which it refuses to start with its sandbox
				arguments = append(arguments, "--no-sandbox")
			}
			// The bubble that tells of a download would lie over the game.
			return arguments, writeUnder(home, "profile/Default/Preferences", `{"download_bubble": {"partial_view_enabled": false}}`)
		},
	}
}

func firefox() browser {
	return browser{
		name:     "Firefox",
		back:     []string{"key", "alt+Left"},
		programs: []string{os.Getenv("FIREFOX"), "firefox-esr", "firefox"},
		arguments: func(home string, proxy *url.URL) ([]string, error) {
			preferences, err := os.ReadFile("testdata/firefox-user.js")
			for _, scheme := range []string{"http", "ssl"} {
				preferences = fmt.Appendf(preferences, "user_pref(\"network.proxy.%s\", %q);\n", scheme, proxy.Hostname())
				preferences = fmt.Appendf(preferences, "user_pref(\"network.proxy.%s_port\", %s);\n", scheme, proxy.Port())
			}
			err = errors.Join(err, writeUnder(home, "profile/user.js", string(preferences)))
			return []string{"--no-remote", "--profile", filepath.Join(home, "profile")}, err
		},
	}
}

// webKit is Safari's engine, in the small browser that comes with its port to GTK.
func webKit() browser {
	installed, _ := filepath.Glob("/usr/lib*/*/webkit2gtk-4.1/MiniBrowser") // the pattern is well formed
	return browser{
		name:     "WebKit",
		back:     []string{"mousemove", "24", "40", "click", "1", "mousemove", "restore"}, // it has only the button
		programs: append([]string{os.Getenv("MINIBROWSER")}, installed...),
		arguments: func(_ string, proxy *url.URL) ([]string, error) {
			return []string{"--proxy=" + proxy.String(), "--ignore-host=127.0.0.1", "--ignore-host=localhost"}, nil
		},
	}
}

// writeUnder writes a file, and makes the folders that lead to it.
func writeUnder(dir, name, text string) error {
	path := filepath.Join(dir, name)
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
}
