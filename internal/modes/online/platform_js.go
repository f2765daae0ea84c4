package online

import (
	"bytes"
	"context"
	"errors"
	"io"
	"syscall/js"
)

// browser is the page's networking and cryptography, by way of web/relay.js and web/crypto.js.
type browser struct{ relay, crypto js.Value }

func platform() (fetch, Crypto) {
	bridge := js.Global().Get("tournamentDuel")
	b := browser{bridge.Get("relay"), bridge.Get("crypto")}
	return b.fetch, b
}

// PageRelay returns the address of the relay that the page's security policy allows, if there is one.
func PageRelay() string {
	return js.Global().Get("tournamentDuel").Get("relay").Get("address").String()
}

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

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func (b browser) fetch(ctx context.Context, method, url, body string) (int, io.ReadCloser, error) {
	r := &response{request: b.relay.Call("request", method, url, body)}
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
		r.unread.Write(bytesOf(chunk))
	}
	return r.unread.Read(p)
}

func (r *response) Close() error {
	r.request.Call("abort")
	return nil
}

// compute calls one of the page's functions from bytes to bytes.
func (b browser) compute(function string, inputs ...[]byte) ([]byte, error) {
	arrays := make([]any, len(inputs))
	for i, input := range inputs {
		array := js.Global().Get("Uint8Array").New(len(input))
		js.CopyBytesToJS(array, input)
		arrays[i] = array
	}
	output, err := await(b.crypto.Call(function, arrays...))
	if err != nil || output.IsUndefined() {
		return nil, err
	}
	return bytesOf(output), nil
}

func (b browser) Random(size int) []byte                    { return bytesOf(b.crypto.Call("random", size)) }
func (b browser) Hash(data []byte) ([]byte, error)          { return b.compute("hash", data) }
func (b browser) Encrypt(key, plain []byte) ([]byte, error) { return b.compute("encrypt", key, plain) }
func (b browser) Decrypt(key, box []byte) ([]byte, error)   { return b.compute("decrypt", key, box) }
func (b browser) PublicKey(seed []byte) ([]byte, error)     { return b.compute("publicKey", seed) }
func (b browser) Sign(seed, data []byte) ([]byte, error)    { return b.compute("sign", seed, data) }

func (b browser) Verify(publicKey, data, signature []byte) error {
	_, err := b.compute("verify", publicKey, data, signature)
	return err
}
