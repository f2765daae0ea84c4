// Package campus simulates a small college from which the player tries to graduate.
//
// Every object embeds a [Thing], a [MobileThing] or a [Person], and gains
// behavior by implementing [Actor] or [Aware]. A plan lists the places and what
// starts in them. Nothing here prints: objects report an [Event], and the
// [Screen] decides whether the player is told. docs/playing/campus.md shows how to add
// a kind of object.
package campus
