//go:build !js

package online

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"io"
	"net/http"
	"strings"
)

func platform() (fetch, Crypto) { return fetchByHTTP, standardCrypto{} }

func fetchByHTTP(ctx context.Context, method, url, body string) (int, io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	// As in a browser, whose policy allows one origin, the relay cannot send the player elsewhere.
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return 0, nil, err
	}
	return response.StatusCode, response.Body, nil
}

// standardCrypto is that of Go's standard library.
type standardCrypto struct{}

func (standardCrypto) Random(size int) []byte {
	data := make([]byte, size)
	_, _ = rand.Read(data) // it never fails
	return data
}

func (standardCrypto) Hash(data []byte) ([]byte, error) {
	sum := sha256.Sum256(data)
	return sum[:], nil
}

func newGCM(key []byte) (cipher.AEAD, error) {
	block, err := aes.NewCipher(key)
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

func (standardCrypto) Encrypt(key, plain []byte) ([]byte, error) {
	gcm, err := newGCM(key)
	if err != nil {
		return nil, err
	}
	return gcm.Seal(nil, nil, plain, nil), nil
}

func (standardCrypto) Decrypt(key, box []byte) ([]byte, error) {
	gcm, err := newGCM(key)
	if err != nil {
		return nil, err
	}
	return gcm.Open(nil, nil, box, nil)
}

func (standardCrypto) PublicKey(seed []byte) ([]byte, error) {
	return ed25519.NewKeyFromSeed(seed).Public().(ed25519.PublicKey), nil
}

func (standardCrypto) Sign(seed, data []byte) ([]byte, error) {
	return ed25519.Sign(ed25519.NewKeyFromSeed(seed), data), nil
}

func (standardCrypto) Verify(publicKey, data, signature []byte) error {
	if len(publicKey) != ed25519.PublicKeySize || !ed25519.Verify(publicKey, data, signature) {
		return errors.New("the signature does not match")
	}
	return nil
}
