package progress

import (
	"strconv"

	"tournament-duel/internal/modes/campaign"
)

func starName(rival campaign.Rival, goal int) string {
	return rival.ModeKey() + "-" + strconv.Itoa(goal+1)
}

// Stars returns those that any match against a rival has earned.
func (p *Progress) Stars(rival campaign.Rival) campaign.Stars {
	var stars campaign.Stars
	for goal := range stars {
		stars[goal] = p.has(starName(rival, goal))
	}
	return stars
}

// Award adds the stars of one match to a rival's.
func (p *Progress) Award(rival campaign.Rival, stars campaign.Stars) {
	scores := Bests{}
	for goal, earned := range stars {
		if earned {
			scores[starName(rival, goal)] = 1
		}
	}
	p.achieve(scores)
}

// StarCount returns the stars earned on the whole road, and how many it has.
func (p *Progress) StarCount() (earned, all int) {
	for _, rival := range campaign.Rivals() {
		earned += p.Stars(rival).Count()
		all += len(rival.Goals)
	}
	return earned, all
}

// Reached returns the place on the road of the first rival who is unbeaten, or else the number of rivals.
// Those after it cannot be met yet.
func (p *Progress) Reached() int {
	rivals := campaign.Rivals()
	for place, rival := range rivals {
		if !p.Stars(rival).Won() {
			return place
		}
	}
	return len(rivals)
}
