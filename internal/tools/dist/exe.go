package main

import (
	"bytes"
	"image"
	"os"

	"github.com/tc-hib/winres"

	"tournament-duel/internal/graphics/art"
)

// addIcon gives a Windows program the icon that Explorer shows for it.
func addIcon(program string, sprites art.Library) error {
	var pictures []image.Image
	for _, size := range []int{256, 64, 48, 32, 16} {
		pictures = append(pictures, sprites.Icon(size))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return err
	}
	plain, err := os.ReadFile(program)
	if err != nil {
		return err
	}
	var dressed bytes.Buffer
	if err := resources.WriteToEXE(&dressed, bytes.NewReader(plain)); err != nil {
		return err
	}
	return os.WriteFile(program, dressed.Bytes(), 0o755)
}
