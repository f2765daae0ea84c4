// Package online plays a series of matches between two devices, through a relay that neither has to trust.
//
// All that a player does is a list of moves that only grows. A letter holds that list whole, so the
// latest says everything, and none need arrive once or in order. A [Table] keeps both players' letters
// and replays them under the rules. A [Conn] sees to it that the relay has the latest of each.
// docs/playing/friend.md gives the format.
package online
