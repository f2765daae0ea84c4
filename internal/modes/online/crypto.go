package online

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Crypto is the platform's own cryptography. All but Random may wait, and so cannot be called from a frame.
type Crypto interface {
	Random(size int) []byte
	// Hash is SHA-256.
	Hash(data []byte) ([]byte, error)
	// Encrypt is AES-GCM, with a random nonce of 12 bytes before the result.
	Encrypt(key, plain []byte) ([]byte, error)
	Decrypt(key, box []byte) ([]byte, error)
	// PublicKey, Sign and Verify are Ed25519.
	PublicKey(seed []byte) ([]byte, error)
	Sign(seed, data []byte) ([]byte, error)
	Verify(publicKey, data, signature []byte) error
}

const (
	signatureSize = 64
	// boxSize is more than any move takes, so that no box tells by its size what is in it.
	boxSize = 128
)

// keys turn letters into messages and back, for one player at one table.
type keys struct {
	crypto Crypto
	topic  string
	// shared encrypts every message, and private the player's sealed moves.
	shared, private []byte
	signing         []byte
	public          string
}

func encode(data []byte) string { return base64.RawURLEncoding.EncodeToString(data) }

func decode(text string) ([]byte, error) { return base64.RawURLEncoding.DecodeString(text) }

// derive returns a key for one purpose. A plain hash serves, since each source is random and of one length.
func derive(crypto Crypto, source []byte, purpose string) ([]byte, error) {
	return crypto.Hash(slices.Concat([]byte("tournament-duel "+purpose+"\n"), source))
}

func newKeys(crypto Crypto, secret, seed []byte) (keys, error) {
	topic, topicErr := derive(crypto, secret, "topic")
	shared, sharedErr := derive(crypto, secret, "messages")
	private, privateErr := derive(crypto, seed, "boxes")
	signing, signingErr := derive(crypto, seed, "signatures")
	if err := cmp.Or(topicErr, sharedErr, privateErr, signingErr); err != nil {
		return keys{}, err
	}
	public, err := crypto.PublicKey(signing)
	return keys{crypto: crypto, topic: encode(topic), shared: shared, private: private, signing: signing, public: encode(public)}, err
}

// pack returns the message for a letter of the player's own. Its sealed move gives way to a salted hash and
// a box, and its opened move gains the salt.
func (k keys) pack(l letter) (message string, err error) {
	l.Key = k.public
	if l.Sealed.made() {
		if l.Sealed, err = k.seal(l.Sealed); err != nil {
			return "", err
		}
	}
	if l.Opened.made() {
		if l.Opened.Salt, err = k.salt(l.Opened.At); err != nil {
			return "", err
		}
	}
	body, err := json.Marshal(l)
	if err != nil {
		return "", err
	}
	signature, err := k.crypto.Sign(k.signing, body)
	if err != nil {
		return "", err
	}
	box, err := k.crypto.Encrypt(k.shared, slices.Concat(signature, body))
	return encode(box), err
}

// salt is the same on each of the player's devices, and cannot be guessed by anyone else.
func (k keys) salt(at int) (string, error) {
	salt, err := derive(k.crypto, k.private, fmt.Sprint("salt ", at))
	return encode(salt), err
}

func (k keys) hash(salt string, m move) (string, error) {
	hash, err := k.crypto.Hash([]byte(salt + " " + m))
	return encode(hash), err
}

func (k keys) seal(p pledge) (pledge, error) {
	salt, saltErr := k.salt(p.At)
	hash, hashErr := k.hash(salt, p.Move)
	box, boxErr := k.crypto.Encrypt(k.private, fmt.Appendf(nil, "%-*s", boxSize, p.Move))
	return pledge{At: p.At, Hash: hash, Box: encode(box)}, cmp.Or(saltErr, hashErr, boxErr)
}

var errForeign = errors.New("it is no letter")

// unpack returns the letter in a message, if that is whole, for this table, and signed by the key that it names.
func (k keys) unpack(message string) (letter, error) {
	plain, err := k.open(k.shared, message)
	if err != nil || len(plain) < signatureSize {
		return letter{}, errForeign
	}
	signature, body := plain[:signatureSize], plain[signatureSize:]
	var l letter
	// A later version may change any field but those that say who has written.
	if err := json.Unmarshal(body, &l); l.Version <= version && (err != nil || !l.wellFormed()) {
		return letter{}, errForeign
	}
	key, err := decode(l.Key)
	if err != nil || k.crypto.Verify(key, body, signature) != nil {
		return letter{}, errForeign
	}
	l.Message = message
	if l.Key == k.public {
		return k.asWritten(l)
	}
	l.Sealed = pledge{At: l.Sealed.At, Hash: l.Sealed.Hash}
	if l.Opened.made() {
		l.Opened.Hash, err = k.hash(l.Opened.Salt, l.Opened.Move)
	}
	return l, err
}

// asWritten undoes what [keys.pack] has done to the pledges of a letter.
func (k keys) asWritten(l letter) (letter, error) {
	l.Opened.Salt = ""
	if !l.Sealed.made() {
		return l, nil
	}
	padded, err := k.open(k.private, l.Sealed.Box)
	l.Sealed = pledge{At: l.Sealed.At, Move: strings.TrimSpace(string(padded))}
	return l, err
}

func (k keys) open(key []byte, text string) ([]byte, error) {
	box, err := decode(text)
	if err != nil {
		return nil, err
	}
	return k.crypto.Decrypt(key, box)
}
