package site

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// Serve serves dir on the loopback address until the program ends, and says
// where on out. If the port is taken it picks a free one.
func Serve(dir string, port int, out io.Writer) error {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		if listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return err
		}
	}
	if _, err := fmt.Fprintf(out, "Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr()); err != nil {
		return err
	}
	files := http.FileServer(http.Dir(dir))
	server := http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache") // so that a rebuild shows on the next reload
			files.ServeHTTP(w, r)
		}),
	}
	return server.Serve(listener)
}
