package cli

import (
	"errors"
	"io/fs"
	"os"

	"tournament-duel/internal/match/record"
)

// A recordFile is where --record puts a match. It writes through whatever the name leads to, as the
// shell's > does. An ordinary file is rewritten after each round; a pipe gets only the last record.
type recordFile struct {
	file *os.File
	// created is set if the file was not there before, and rewritable if it is an ordinary one.
	created, rewritable bool
	last                string
}

// openRecordFile refuses a file that cannot be written, before anyone has played. It changes none.
func openRecordFile(name string) (*recordFile, error) {
	_, absence := os.Lstat(name)
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &recordFile{file: file, created: errors.Is(absence, fs.ErrNotExist), rewritable: info.Mode().IsRegular()}, nil
}

func (f *recordFile) keep(r record.Record) error {
	f.last = r.String() + "\n"
	if !f.rewritable {
		return nil
	}
	// Cutting comes last, so that the file is never empty.
	if _, err := f.file.WriteAt([]byte(f.last), 0); err != nil {
		return err
	}
	return f.file.Truncate(int64(len(f.last)))
}

func (f *recordFile) close() error {
	if !f.rewritable {
		_, err := f.file.WriteString(f.last)
		return errors.Join(err, f.file.Close())
	}
	err := f.file.Close()
	if f.created && f.last == "" { // the match never began
		err = errors.Join(err, os.Remove(f.file.Name()))
	}
	return err
}
