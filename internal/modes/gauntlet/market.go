package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

const (
	// StartingTeam is how many fighters a run sets out with.
	StartingTeam = 3
	// MaxTotems is how many totems a team has places for.
	MaxTotems = 6

	firstRecruits  = 4
	marketRecruits = 2
	marketTotems   = 3
)

// An Offer is a recruit or a totem in the market. A recruit with a mask that the team has raises that member to its level.
type Offer struct {
	Recruit Member     `json:"recruit,omitzero"`
	Totem   duel.Power `json:"totem,omitzero"`
	Price   int        `json:"price"`
	Sold    bool       `json:"sold,omitzero"`
}

// IsTotem reports whether the offer is of a totem, and so of no recruit.
func (o Offer) IsTotem() bool { return o.Totem.Kind != 0 }

// Hiring reports whether the run is at its first market, which has nothing but the starting team to choose.
func (r *Run) Hiring() bool { return r.Phase == Shopping && len(r.Fights) == 0 }

// NeedsRoom reports whether something must be sold to make a place for an offer.
func (r *Run) NeedsRoom(o Offer) bool {
	if o.IsTotem() {
		return len(r.Totems) >= MaxTotems
	}
	return len(r.Team) == duel.TeamSize && !r.Wears(o.Recruit.Name)
}

func (r *Run) canTake(o Offer, slot int) bool {
	switch {
	case o.Sold, r.Hiring() && len(r.Team) >= StartingTeam:
		return false
	case !r.NeedsRoom(o):
		return true
	case o.IsTotem():
		return has(r.Totems, slot)
	}
	return has(r.Team, slot)
}

func (r *Run) buy(index, slot int) {
	offer := r.Offers[index]
	r.Offers[index].Sold = true
	switch full := r.NeedsRoom(offer); {
	case offer.IsTotem() && full:
		r.Totems[slot] = offer.Totem
	case offer.IsTotem():
		r.Totems = append(r.Totems, offer.Totem)
	case r.Wears(offer.Recruit.Name):
		r.Team[r.SlotOf(offer.Recruit.Name)] = r.Joining(offer.Recruit)
	case full:
		r.Team[slot] = offer.Recruit
	default:
		r.Team = append(r.Team, offer.Recruit)
	}
}

// sellMember takes a member out of the team. At the first market it goes back on offer.
func (r *Run) sellMember(slot int) {
	for i, offer := range r.Offers {
		if r.Hiring() && offer.Recruit.Name == r.Team[slot].Name {
			r.Offers[i].Sold = false
		}
	}
	r.Team = slices.Delete(r.Team, slot, slot+1)
}

func (r *Run) openMarket() {
	r.Phase = Shopping
	r.Rivals = r.drawRivals()
	r.stock()
}

// stock lays out new offers. None repeats what a reroll has just cleared away.
func (r *Run) stock() {
	if r.Hiring() {
		for _, name := range shuffle(r.dice(forRecruits), r.masksInPlay())[:firstRecruits] {
			r.Offers = append(r.Offers, r.offerRecruit(name))
		}
		return
	}
	r.Offers = append(r.drawRecruits(), r.drawTotems()...)
}

func (r *Run) onOffer(name roster.Name, totem duel.PowerKind) bool {
	return slices.ContainsFunc(r.Offers, func(o Offer) bool { return o.Recruit.Name == name && o.Totem.Kind == totem })
}

// drawRecruits offers a mask that the team lacks and, about half of the time, one of its own to raise.
func (r *Run) drawRecruits() []Offer {
	d := r.dice(forRecruits)
	names := shuffle(d, r.masksInPlay())
	slices.SortStableFunc(names, func(a, b roster.Name) int { return boolRank(r.onOffer(a, 0)) - boolRank(r.onOffer(b, 0)) })
	chosen := filter(names, func(name roster.Name) bool { return !r.Wears(name) })[:marketRecruits]
	own, found := find(names, func(name roster.Name) bool { return r.Wears(name) && r.Team[r.SlotOf(name)].Level < MaxLevel })
	if found && d.below(100) < raisePercent {
		chosen[len(chosen)-1] = own
	}
	var offers []Offer
	for _, name := range chosen {
		offers = append(offers, r.offerRecruit(name))
	}
	return offers
}

func boolRank(b bool) int {
	if b {
		return 1
	}
	return 0
}

// offerRecruit returns a mask at the level of the stage, or a level above the member who has it.
func (r *Run) offerRecruit(name roster.Name) Offer {
	level := r.Stage() + 1
	if slot := r.SlotOf(name); slot >= 0 {
		level = max(level, r.Team[slot].Level+1)
	}
	return Offer{Recruit: newMember(name, level, r.Masks), Price: recruitPrice(level)}
}

// drawTotems offers different ones that the team lacks.
func (r *Run) drawTotems() []Offer {
	var bag []Totem
	for _, totem := range Totems() {
		if totem.Needs <= r.Unlocks && !r.Holds(totem.Kind) && !r.onOffer("", totem.Kind) {
			bag = append(bag, slices.Repeat([]Totem{totem}, r.odds(totem))...)
		}
	}
	d := r.dice(forTotems)
	var offers []Offer
	for range marketTotems {
		totem := pick(d, bag)
		offers = append(offers, Offer{Totem: totem.Kind.Usual(), Price: totem.Price})
		bag = slices.DeleteFunc(bag, func(t Totem) bool { return t.Kind == totem.Kind })
	}
	return offers
}

// odds favors common totems and those that suit the team, and leaves a chance of one to build towards.
func (r *Run) odds(totem Totem) int {
	odds := 3
	switch {
	case totem.Rare && r.Unlocks == 0 && r.Stage() == 0: // a newcomer learns the rules before any is bent
		return 0
	case totem.Rare:
		odds = 2
	}
	switch {
	case len(totem.Suits) == 0:
		return odds
	case slices.ContainsFunc(totem.Suits, r.Wears):
		return odds + 2
	case len(totem.Suits) == 1: // it does nothing without that mask
		return 0
	}
	return 1
}

// masksInPlay returns the masks that recruits and bands can have. A newcomer meets six in the first stage, and three more in each of the others.
func (r *Run) masksInPlay() []roster.Name {
	names := []roster.Name{"Bear", "Boar", "Hare", "Ram", "Stag", "Viper", "Lynx", "Owl", "Toad", "Crow", "Fox", "Moth"}
	if r.Unlocks == 0 {
		return names[:6+3*r.Stage()]
	}
	return names
}
