package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// siteFolder is where a host keeps the site.
const siteFolder = "/games/duel/"

// A habit is something that real hosts do to a file on its way out.
type habit func(header http.Header, file []byte) []byte

// sniffsGzip has the browser unpack any file that begins as gzip does, as itch.io does.
func sniffsGzip(header http.Header, file []byte) []byte {
	if http.DetectContentType(file) == "application/x-gzip" {
		header.Set("Content-Encoding", "gzip")
	}
	return file
}

// compresses packs every file on the fly.
func compresses(header http.Header, file []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(file) // a buffer takes anything
	_ = packer.Close()
	header.Set("Content-Encoding", "gzip")
	return packed.Bytes()
}

// staysFresh lets the browser reuse every file unasked, as GitHub Pages does.
func staysFresh(header http.Header, file []byte) []byte {
	header.Set("Cache-Control", "max-age=600")
	return file
}

// forbids allows the page none of the features that the game would use.
func forbids(header http.Header, file []byte) []byte {
	header.Set("Permissions-Policy", "autoplay=(), clipboard-read=(), clipboard-write=(), fullscreen=(), gamepad=(), web-share=()")
	return file
}

// host hosts the site in whichever folder dir returns, as the least helpful host would: in a subfolder, with no
// type for the program, and with no length for a large file. While dir returns nothing, it drops every connection.
func host(dir func() string, habits ...habit) http.Handler {
	types := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
	return http.StripPrefix(siteFolder, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		folder, name := dir(), filepath.Base("/"+r.URL.Path)
		if folder == "" {
			panic(http.ErrAbortHandler)
		}
		if r.URL.Path == "" {
			name = "index.html"
		}
		file, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		if known, ok := types[filepath.Ext(name)]; ok {
			w.Header().Set("Content-Type", known)
		}
		for _, apply := range habits {
			file = apply(w.Header(), file)
		}
		_, _ = w.Write(file) // the browser may have lost interest
	}))
}

// listen serves on loopback until the test ends, and returns the origin.
func listen(t testing.TB, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// serve hosts a site, and returns its address.
func serve(t testing.TB, dir func() string) string { return listen(t, host(dir)) + siteFolder }

// itchSandbox is what itch.io lets a game's frame do, but for downloads.
const itchSandbox = "allow-forms allow-modals allow-orientation-lock allow-pointer-lock allow-popups allow-presentation allow-scripts allow-same-origin"

// servePortal serves, from another site, a page that frames an address with itch.io's permissions. It returns the page's address.
func servePortal(t testing.TB, address, sandbox string) string {
	const allow = "autoplay; fullscreen *; gamepad; web-share"
	origin := listen(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><title>Portal</title><body style="margin:0">
			<iframe src=%q allow=%q sandbox=%q style="border:0;position:fixed;width:100%%;height:100%%"></iframe>
			<script>addEventListener("message", (event) => { window.framed = event.data; });</script>`, address, allow, sandbox)
	}))
	return strings.Replace(origin, "127.0.0.1", "localhost", 1) + "/"
}

// refusingProxy returns the address of a proxy that passes nothing on. Browsers call their makers unasked.
func refusingProxy(t testing.TB) string {
	return listen(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusForbidden)
		_, _ = io.WriteString(w, "The tests reach loopback only.")
	}))
}
