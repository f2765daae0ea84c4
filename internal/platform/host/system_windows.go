package host

import (
	"errors"
	"syscall"
	"unsafe"

	"github.com/sqweek/dialog"
)

// systemReducesMotion reads the "Animation effects" setting.
func systemReducesMotion() bool {
	const getClientAreaAnimation = 0x1042
	var animate int32
	ok, _, _ := syscall.NewLazyDLL("user32.dll").NewProc("SystemParametersInfoW").
		Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animate)), 0)
	return ok != 0 && animate == 0
}

// pickFile returns the path that the player picks, or "" if they cancel.
func pickFile() (string, error) {
	path, err := dialog.File().Load()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
