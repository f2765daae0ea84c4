package gauntlet

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A Band is a kind of rival, built around one idea.
type Band struct {
	// Key is what saves know it by. It never changes.
	Key, Name string
	// Idea says in a short sentence how it fights, and Advice what to do about that.
	Idea, Advice string
	// Masks are its fighters. An early fight leaves out the last.
	Masks [duel.TeamSize]roster.Name
	// Totems are the one that carries its idea, and the one that a higher tier adds.
	Totems [2]duel.PowerKind
	// champion is set if its first fighter has the strength that the others lack.
	champion bool
	// percent scales its HP, and its attack half as much, to even it out with the other bands.
	percent int
}

// Bands returns them all.
func Bands() []Band {
	type masks = [duel.TeamSize]roster.Name
	type totems = [2]duel.PowerKind
	return []Band{
		{
			Key: "vanguard", Name: "Vanguard", Idea: "They hit hardest in the first duel.", Advice: "Meet that with a shield, or strike first.",
			Masks: masks{"Boar", "Stag", "Hare", "Ram"}, Totems: totems{duel.Torch, duel.Gate}, percent: 112,
		},
		{
			Key: "scorpions", Name: "Scorpions", Idea: "Their sting is in the last duel.", Advice: "Put nobody frail there.",
			Masks: masks{"Bear", "Viper", "Stag", "Hare"}, Totems: totems{duel.Sting, duel.Nettle}, percent: 110,
		},
		{
			Key: "drummers", Name: "Drummers", Idea: "They hit harder with every duel.", Advice: "Send the frail out early.",
			Masks: masks{"Stag", "Hare", "Bear", "Boar"}, Totems: totems{duel.Drum, duel.Rooster}, percent: 117,
		},
		{
			Key: "poisoners", Name: "Poisoners", Idea: "Their poison bites after every round.", Advice: "Fell them before they can hit.",
			Masks: masks{"Viper", "Hare", "Ram", "Toad"}, Totems: totems{duel.Dart, duel.Nightshade}, percent: 118,
		},
		{
			Key: "shield-wall", Name: "Shield Wall", Idea: "Their middle is hard to hurt.", Advice: "Hit them first and last.",
			Masks: masks{"Ram", "Bear", "Owl", "Toad"}, Totems: totems{duel.Nest, duel.Buckler}, percent: 130,
		},
		{
			Key: "sprinters", Name: "Sprinters", Idea: "They are fast, and punish the slow.", Advice: "Send whoever can take the first blow.",
			Masks: masks{"Hare", "Viper", "Lynx", "Fox"}, Totems: totems{duel.Quill, duel.Rooster}, percent: 94,
		},
		{
			Key: "champion", Name: "Champion", Idea: "One great fighter grows with each kill.", Advice: "Keep the frail away from it.",
			Masks: masks{"Lynx", "Stag", "Owl", "Toad"}, Totems: totems{duel.Trophy, duel.Marrow}, percent: 87, champion: true,
		},
		{
			Key: "scavengers", Name: "Scavengers", Idea: "Each fall makes the rest stronger.", Advice: "Fell the strongest last.",
			Masks: masks{"Crow", "Stag", "Toad", "Moth"}, Totems: totems{duel.Cairn, duel.Wasp}, percent: 94,
		},
		{
			Key: "revenants", Name: "Revenants", Idea: "One felled in the last duel gets up.", Advice: "Fell them in the earlier duels.",
			Masks: masks{"Moth", "Crow", "Owl", "Bear"}, Totems: totems{duel.Scarab, duel.Phoenix}, percent: 84,
		},
		{
			Key: "thornbacks", Name: "Thornbacks", Idea: "Hitting them costs you HP.", Advice: "Keep the frail from their best armor.",
			Masks: masks{"Toad", "Ram", "Bear", "Owl"}, Totems: totems{duel.Briar, duel.Boulder}, percent: 116,
		},
		{
			Key: "thieves", Name: "Thieves", Idea: "They wear your attack away.", Advice: "Make the first blows count.",
			Masks: masks{"Fox", "Hare", "Crow", "Owl"}, Totems: totems{duel.Mire, duel.Leech}, percent: 114,
		},
		{
			Key: "hunters", Name: "Hunters", Idea: "They prey on whoever has least HP.", Advice: "Keep that one from their best.",
			Masks: masks{"Lynx", "Viper", "Stag", "Crow"}, Totems: totems{duel.Cull, duel.Sickle}, percent: 114,
		},
		{
			Key: "berserkers", Name: "Berserkers", Idea: "Wounds enrage them.", Advice: "Leave none at half HP.",
			Masks: masks{"Boar", "Bear", "Hare", "Crow"}, Totems: totems{duel.Candle, duel.Anvil}, percent: 110,
		},
		{
			Key: "tortoises", Name: "Tortoises", Idea: "They make the slower strike first.", Advice: "Your speed is no help.",
			Masks: masks{"Bear", "Boar", "Ram", "Toad"}, Totems: totems{duel.Hourglass, duel.Shell}, percent: 74,
		},
	}
}

// BandOf returns the band with a key, and false if there is none.
func BandOf(key string) (Band, bool) {
	return find(Bands(), func(b Band) bool { return b.Key == key })
}
