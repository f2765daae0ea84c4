package online

import (
	"bytes"
	"context"
	"errors"
	"io"
	"syscall/js"
)

// pageRelay is web/relay.js, which makes the requests so that the download needs no net/http.
func pageRelay() js.Value { return js.Global().Get("tournamentDuel").Get("relay") }

// PageRelay returns the address of the relay that the page's security policy allows, if there is one.
func PageRelay() string { return pageRelay().Get("address").String() }

// await waits for a promise.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfill := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer fulfill.Release()
	defer reject.Release()
	promise.Call("then", fulfill, reject)
	<-settled
	return value, err
}

// fetch makes an HTTP request, and returns its status and its body, which ends with the context.
func fetch(ctx context.Context, method, url, body string) (int, io.ReadCloser, error) {
	r := &response{request: pageRelay().Call("request", method, url, body)}
	context.AfterFunc(ctx, func() { _ = r.Close() })
	status, err := await(r.request.Get("status"))
	if err != nil {
		return 0, nil, err
	}
	return status.Int(), r, nil
}

// A response is a body that the page receives in chunks.
type response struct {
	request js.Value
	unread  bytes.Buffer
}

func (r *response) Read(p []byte) (int, error) {
	for r.unread.Len() == 0 {
		chunk, err := await(r.request.Call("read"))
		if err != nil {
			return 0, err
		}
		if chunk.IsUndefined() {
			return 0, io.EOF
		}
		data := make([]byte, chunk.Length())
		js.CopyBytesToGo(data, chunk)
		r.unread.Write(data)
	}
	return r.unread.Read(p)
}

func (r *response) Close() error {
	r.request.Call("abort")
	return nil
}
