package host

import (
	"os/exec"
	"syscall"
	"unsafe"
)

// systemReducesMotion reads the "Animation effects" setting.
func systemReducesMotion() bool {
	const getClientAreaAnimation = 0x1042
	var animate int32
	ok, _, _ := syscall.NewLazyDLL("user32.dll").NewProc("SystemParametersInfoW").
		Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animate)), 0)
	return ok != 0 && animate == 0
}

// windowless returns a command that opens no console window.
func windowless(name string, args ...string) *exec.Cmd {
	const createNoWindow = 0x08000000
	cmd := exec.Command(name, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
	return cmd
}
