package deflate

import (
	"bytes"
	"compress/zlib"
	"io"
	"math/rand/v2"
	"os"
	"testing"
)

func FuzzZlib(f *testing.F) {
	noise := make([]byte, 2*blockSize)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	skewed := bytes.Clone(noise)
	for i, dice := 0, rand.New(rand.NewPCG(1, 2)); i < len(skewed); i++ {
		skewed[i] = byte(dice.ExpFloat64() * 2)
	}
	for _, data := range [][]byte{
		nil, {7}, []byte("abcabcabcab"), make([]byte, blockSize+1), noise, skewed,
		bytes.Repeat(noise[:window-1], 3), bytes.Repeat(noise[:window], 3),
	} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		reader, err := zlib.NewReader(bytes.NewReader(Zlib(data)))
		if err != nil {
			t.Fatal(err)
		}
		if unpacked, err := io.ReadAll(reader); err != nil || !bytes.Equal(unpacked, data) {
			t.Errorf("%d bytes come back as %d others: %v", len(data), len(unpacked), err)
		}
	})
}

func TestAProgramPacksSmallerThanWithTheLibrary(t *testing.T) {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:500_000]
	var usual bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&usual, zlib.BestCompression) // the level is valid
	if _, err := writer.Write(program); err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	if size := len(Zlib(program)); size >= usual.Len() {
		t.Errorf("it takes %d bytes, and %d with compress/zlib", size, usual.Len())
	}
}
