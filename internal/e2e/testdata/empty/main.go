// Command empty is the least Ebitengine program, which the game's size and speed are measured against.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type game struct{}

func (game) Update() error                       { return nil }
func (game) Draw(screen *ebiten.Image)           { screen.Fill(color.White) }
func (game) Layout(width, height int) (int, int) { return width, height }

func main() {
	if err := ebiten.RunGame(game{}); err != nil {
		log.Fatal(err)
	}
}
