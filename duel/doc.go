// Package duel holds the rules of Tournament Duel.
//
// Two leaders field four fighters each. Every round they order their fighters
// in secret, fighters in the same position duel, and the rest sit out. The
// last team standing wins. Under the [Advanced] rules fighters also tire, go
// on streaks, earn coins and buy upgrades. [Arena] is Advanced with no
// secrets: the leaders call fighters out one duel at a time, and blows grow
// heavier every round.
//
// [Masks] is the basic game with a [Power] for each fighter, such as more attack
// in the round's first duel, so that its place in the round matters. [Start] begins such
// a match, and also one between teams that are short, wounded or over the budget, or that show their order.
//
// A [Match] is a small value: copy it to keep a position or to try a line of
// play. [Match.Next] says who must decide what, and [Match.Apply] takes their
// [Choice], plays on to the next decision and reports each [Event] on the way.
// An illegal choice returns an error that names the cause and changes nothing.
//
// An [Account] reads such events, or those that [Match.PreviewDuel] and
// [Match.PreviewRound] foresee: what each fighter loses, and the terms of each blow.
//
// The package has no randomness and does no input or output, so the same teams
// and choices always give the same match.
package duel
