package campus

import (
	"cmp"
	"fmt"
	"strings"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/ui"
)

func spaced(name string) string { return strings.ReplaceAll(name, "-", " ") }

// thingName returns what a thing is called in the middle of a sentence.
func thingName(name string) string { return cmp.Or(thingArtOf(name).title, spaced(name)) }

// placeName returns what a place is called in the middle of a sentence.
func placeName(name string) string {
	title := landmarkOf(name).title
	if rest, ok := strings.CutPrefix(title, "The "); ok {
		return "the " + rest
	}
	return title
}

func tickWords(n int) string { return ui.Counted(n, "1 tick", "%d ticks") }

// thingLabel returns a thing's name with whatever state it is in.
func thingLabel(thing campus.Sight) string {
	label := ui.Capitalized(thingName(thing.Name))
	switch {
	case thing.Countdown > 0:
		return fmt.Sprintf("%s, %d to go", label, thing.Countdown)
	case thing.Armed:
		return label + ", armed"
	}
	return label
}

func thingHint(thing campus.Sight) string { return thingLabel(thing) + ". " + about(thing) }

// about says what an object is good for.
func about(s campus.Sight) string {
	switch s.Name {
	case campus.Diploma:
		return "Hold it on the Graduation Stage while the professor is there."
	case campus.Donation:
		return "The professor will not leave a room that has this in it."
	}
	return cmp.Or(strings.ReplaceAll(s.About, campus.Donation, thingName(campus.Donation)), "Of no use, except to give a thief something else to take.")
}

func vitals(person campus.Sight) string {
	return fmt.Sprintf("Health %d of %d, %s", person.Health, campus.FullHealth, ui.Counted(person.Lives, "1 life", "%d lives"))
}

// bubble returns what a spoken event's speech bubble says, if it gets one.
func (s *session) bubble(e campus.Event) string {
	if s.costume(e.Actor).isDog() {
		return map[campus.Kind]string{campus.Greeted: "Woof!", campus.Attacked: "Grrr!", campus.Suffered: "Yelp!"}[e.Kind]
	}
	switch e.Kind {
	case campus.Greeted:
		return "Hi!"
	case campus.Took:
		return "I take the " + thingName(e.Object) + "."
	case campus.Strained:
		return "I try, but I cannot take the " + thingName(e.Object) + "."
	case campus.Lost, campus.Dropped:
		return ""
	case campus.Attacked:
		return "Prepare to suffer, " + s.personName(e.Target) + "!"
	case campus.Fainted:
		return "SHREEEEK! I, uh, suddenly feel very faint…"
	case campus.Primed:
		return "Careful now…"
	case campus.Defused:
		return "Safe again."
	case campus.Suffered:
		return "Ouch! " + ui.Counted(e.Amount, "1 hit", "%d hits") + " is more than I want!"
	}
	const longest = 60 // the log has the rest
	if words := []rune(e.Text); len(words) > longest {
		return string(words[:longest]) + "…"
	}
	return e.Text
}

// narrate returns an event's line in the log, if it gets one.
func (s *session) narrate(e campus.Event, near bool) string {
	who := s.personName(e.Actor)
	place := placeName(e.Target)
	thing := thingName(e.Object)
	switch e.Kind {
	case campus.Ticked, campus.Fumed, campus.Lost, campus.Fainted:
		return ""
	case campus.Moved:
		return who + " goes to " + place + "."
	case campus.Greeted:
		if !near || s.game.Screen.Deity || e.Actor == s.name || s.costume(e.Actor).isDog() {
			return ""
		}
		return who + " comes in."
	case campus.Took:
		if e.Target == e.Place {
			return who + " takes the " + thing + "."
		}
		return who + " takes the " + thing + " from " + s.personName(e.Target) + "."
	case campus.Strained:
		if e.Object == s.name || includes(s.game.Look().People, e.Object) {
			return who + " cannot lift " + s.personName(e.Object) + "."
		}
		return who + " cannot lift the " + thing + "."
	case campus.Dropped:
		return who + " drops the " + thing + "."
	case campus.Attacked:
		return who + " attacks " + s.personName(e.Target) + "."
	case campus.Suffered:
		return who + " takes " + ui.Counted(e.Amount, "1 hit", "%d hits") + "."
	case campus.Screamed:
		if near || s.game.Screen.Deity {
			return who + " dies with a scream, and drops everything."
		}
		return "Far off, a soul-piercing scream is heard…"
	case campus.Revived:
		return who + " comes back to life at " + place + "."
	case campus.Primed:
		return who + " arms the " + thing + "."
	case campus.Defused:
		return who + " disarms the " + thing + "."
	case campus.Counted:
		return fmt.Sprintf("The %s is ticking: %d to go.", thingName(e.Actor), e.Amount)
	case campus.Exploded:
		return "BOOM! The " + thingName(e.Actor) + " goes off."
	}
	if e.Spoken {
		return who + " says: " + e.Text
	}
	return e.String()
}
