// Package semester holds the rules of Semester, in which a student has
// thirteen weeks to collect work and fun on a grid.
//
// A [World] is a starting position. A [Game] plays one: each turn takes an
// [Action] and [Dice], and gives a list of events for a screen or a console to
// show. A [Record] is a game in a form to store, and a [Search] finds par.
package semester
