package store

import (
	"errors"
	"syscall/js"
)

// browser is the page's local storage, by way of web/storage.js, which turns
// exceptions into results: Go cannot recover from one thrown by a getter.
type browser struct{ storage js.Value }

// Open returns the browser's storage.
func Open() Backend { return browser{js.Global().Get("tournamentDuel").Get("storage")} }

func (b browser) call(method string, args ...any) (js.Value, error) {
	result := b.storage.Call(method, args...)
	if problem := result.Get("problem").String(); problem != "" {
		return js.Value{}, errors.New(problem)
	}
	return result.Get("value"), nil
}

func (b browser) Keys() ([]string, error) {
	list, err := b.call("keys")
	if err != nil {
		return nil, err
	}
	keys := make([]string, list.Length())
	for i := range keys {
		keys[i] = list.Index(i).String()
	}
	return keys, nil
}

func (b browser) Revision() int64 { return int64(b.storage.Get("revision").Int()) }

func (b browser) Read(key string) (string, error) {
	text, err := b.call("read", key)
	if err != nil {
		return "", err
	}
	return text.String(), nil
}

func (b browser) Write(key, text string) error {
	_, err := b.call("write", key, text)
	return err
}
