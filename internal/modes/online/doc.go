// Package online plays a series of matches between two devices that need never be online together.
//
// All that a player does is a list of moves that only grows. A letter holds that list whole, so the
// latest says everything, and none need arrive once or in order. A [Table] keeps both players' letters,
// and everything else is derived from them: the matches, the score and the [Status].
//
// Letters are signed and encrypted, and travel two ways: through a [Relay], by way of a [Client], or in a [MoveLink].
// docs/developing/protocol.md gives the format.
package online
