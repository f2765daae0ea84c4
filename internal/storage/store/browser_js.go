package store

import (
	"errors"
	"strings"
	"syscall/js"
)

// browser is the page's local storage, by way of web/storage.js, which turns
// exceptions into results: Go cannot recover from one thrown by a getter.
type browser struct{ storage js.Value }

// Open returns the browser's storage.
func Open() Backend { return browser{js.Global().Get("tournamentDuel").Get("storage")} }

func (b browser) call(method string, args ...any) (string, error) {
	result := b.storage.Call(method, args...)
	if result.Type() != js.TypeString {
		return "", errors.New(result.Get("message").String())
	}
	return result.String(), nil
}

func (b browser) Keys() ([]string, error) {
	lines, err := b.call("keys")
	return strings.Fields(lines), err
}

func (b browser) Revision() int64 { return int64(b.storage.Get("revision").Int()) }

func (b browser) Read(key string) (string, error) { return b.call("read", key) }

func (b browser) Write(key, text string) error {
	_, err := b.call("write", key, text)
	return err
}
