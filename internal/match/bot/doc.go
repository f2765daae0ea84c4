// Package bot holds the computer leaders.
//
// A [Leader] sees only its side's [duel.View] and the events that both sides
// see. It counts its effort in positions and works in whole numbers, so a
// level and a seed give the same choices on every machine.
//
// With call-outs there are no secrets, and leaders search. With secret orders
// no order is better than another unless it is foreseen, so the lower levels
// keep a habit for the player to read, and the chief reads the player's.
// Powers make some orders better than others, so with them the chief solves
// each round for a mix of orders.
package bot
