package online

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

const (
	secretSize = 16
	// teamBoxSize is more than any team takes, so that no box tells by its size which team is in it.
	teamBoxSize = 128
)

// keys turn letters into messages and back, for one player at one table.
type keys struct {
	// shared encrypts every message, and private the player's sealed moves.
	shared, private []byte
	signing         ed25519.PrivateKey
	public          string
}

func newKeys(secret, seed []byte) *keys {
	signing := ed25519.NewKeyFromSeed(derive(seed, "signatures"))
	return &keys{
		shared: derive(secret, "messages"), private: derive(seed, "boxes"),
		signing: signing, public: encode(signing.Public().(ed25519.PublicKey)),
	}
}

func newSecret() []byte {
	secret := make([]byte, secretSize)
	_, _ = rand.Read(secret) // it never fails
	return secret
}

// derive returns a key for one purpose. A plain hash serves, since each source is random and of one length.
func derive(source []byte, purpose string) []byte {
	key := sha256.Sum256(slices.Concat([]byte("tournament-duel "+purpose+"\n"), source))
	return key[:]
}

// salt is the same on each of the player's devices, and cannot be guessed by anyone else.
func (k *keys) salt(at int) string { return encode(derive(k.private, fmt.Sprint("salt ", at))) }

func hashMove(salt string, m move) string {
	hash := sha256.Sum256([]byte(salt + " " + m))
	return encode(hash[:])
}

// hash returns what the rival is told of a sealed move of the player's own, or nothing if there is none.
func (k *keys) hash(c commitment) string {
	if !c.made() {
		return ""
	}
	return hashMove(k.salt(c.At), c.Move)
}

// pack returns the message for a letter of the player's own. Its sealed move gives way to a salted hash and
// a box, and its opened move gains the salt.
func (k *keys) pack(l letter) string {
	l.Key = k.public
	if sealed := l.Sealed; sealed.made() {
		padded := sealed.Move
		if strings.HasPrefix(padded, teamOpens) {
			padded = fmt.Sprintf("%-*s", teamBoxSize, padded)
		}
		l.Sealed = commitment{At: sealed.At, Hash: k.hash(sealed), Box: encrypt(k.private, []byte(padded))}
	}
	if l.Opened.made() {
		l.Opened.Salt = k.salt(l.Opened.At)
	}
	body, _ := json.Marshal(l) // a letter holds only numbers and strings
	return encrypt(k.shared, slices.Concat(ed25519.Sign(k.signing, body), body))
}

// unpack returns the letter in a message, if that is whole, for this table, and signed by the key that it names.
// Checking a signature is slow, so it first passes over any letter that is not wanted.
func (k *keys) unpack(message string, wanted func(letter) bool) (letter, bool) {
	plain := decrypt(k.shared, message)
	if len(plain) < ed25519.SignatureSize {
		return letter{}, false
	}
	signature, body := plain[:ed25519.SignatureSize], plain[ed25519.SignatureSize:]
	var l letter
	// A later version may change any field but those that say who has written.
	if err := json.Unmarshal(body, &l); l.Version <= version && (err != nil || !l.wellFormed()) {
		return letter{}, false
	}
	l.Message = message
	if l.Key == k.public {
		k.restoreOwn(&l)
	} else {
		reduceToHashes(&l)
	}
	key := decode(l.Key)
	return l, wanted(l) && len(key) == ed25519.PublicKeySize && ed25519.Verify(key, body, signature)
}

// restoreOwn undoes what [keys.pack] has done to the commitments of a letter.
func (k *keys) restoreOwn(l *letter) {
	l.Opened.Salt = ""
	if l.Sealed.made() {
		l.Sealed = commitment{At: l.Sealed.At, Move: strings.TrimSpace(string(decrypt(k.private, l.Sealed.Box)))}
	}
}

// reduceToHashes leaves in the rival's commitments only what can be checked.
func reduceToHashes(l *letter) {
	l.Sealed = commitment{At: l.Sealed.At, Hash: l.Sealed.Hash}
	if l.Opened.made() {
		l.Opened.Hash = hashMove(l.Opened.Salt, l.Opened.Move)
	}
}

// newGCM returns AES-GCM that puts a random nonce before each result. Neither step can fail for a key from [derive].
func newGCM(key []byte) cipher.AEAD {
	block, _ := aes.NewCipher(key)
	gcm, _ := cipher.NewGCMWithRandomNonce(block)
	return gcm
}

func encrypt(key, plain []byte) string { return encode(newGCM(key).Seal(nil, nil, plain, nil)) }

// decrypt returns nil for a text that was not encrypted with the key, or has been changed since.
func decrypt(key []byte, text string) []byte {
	plain, _ := newGCM(key).Open(nil, nil, decode(text), nil)
	return plain
}

func encode(data []byte) string { return base64.RawURLEncoding.EncodeToString(data) }

// decode returns nil for a text that [encode] cannot have written.
func decode(text string) []byte {
	data, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return nil
	}
	return data
}
