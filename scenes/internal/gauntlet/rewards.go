package gauntlet

import (
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// unchosen stands for no reward.
const unchosen = -1

// A rewardScene is the choice after a fight. The team is shown as the chosen reward would leave it.
type rewardScene struct {
	*journey
	chosen int
}

func showRewards(j *journey) { j.show(ui.Still((&rewardScene{j, unchosen}).layout)) }

// swaps reports whether the chosen reward needs a member to leave.
func (s *rewardScene) swaps() bool {
	return s.chosen != unchosen && s.run.Rewards[s.chosen].Kind == gauntlet.RecruitReward && s.run.Full()
}

// outcome returns the run as it would be with the chosen reward, as far as that is known.
func (s *rewardScene) outcome() *gauntlet.Run {
	after := s.run.Clone()
	if s.swaps() || after.Take(s.chosen, 0) != nil {
		return s.run
	}
	return after
}

func (s *rewardScene) take(slot int) {
	effect := map[gauntlet.RewardKind]sound.Effect{
		gauntlet.RecruitReward: sound.Rise, gauntlet.TotemReward: sound.Chime, gauntlet.HealingReward: sound.Balm,
	}[s.run.Rewards[s.chosen].Kind]
	s.advance(effect, func() error { return s.run.Take(s.chosen, slot) })
}

func (s *rewardScene) layout(f *ui.Frame) {
	offers, team, button := splitForOffers(f, ui.Pick(f, 130, 64, f.Bounds.H*0.13))
	after := s.outcome()
	paintLand(f, s.region().Land, f.Bounds.Row(0, 2, 0))
	s.header(f, "Take one")
	if len(s.run.Totems) > 0 && f.Form != ui.Short {
		layoutTotems(f, offers.CutTop(ui.Pick(f, 42.0, 0, 28), ui.Gap), after.Totems)
	}
	if s.run.Cleared() == 1 {
		layoutPrimer(f, &offers)
	}
	for i := range s.run.Rewards {
		s.layoutReward(f, offerBox(f, offers, i, len(s.run.Rewards)), i)
	}
	s.layoutTeamBar(f, team, memberCards(after))
	take := ui.Control{ID: "take", Look: ui.Primary, Label: "Take it", Disabled: s.chosen == unchosen, Deliberate: true, Press: func() { s.take(0) }}
	if s.swaps() {
		take.Label = "Swap in"
		take.Press = s.openSwap
	}
	f.Buttons(button, take)
}

// layoutPrimer tells what lasts from fight to fight, at the foot of a room.
func layoutPrimer(f *ui.Frame, room *geom.Rect) {
	const words = "The fallen come back, but part of each wound carries over. Coins buy upgrades only between fights: in one, stats shift with duels, rests and powers."
	const leastUpright = 480 // in less, the offers would lose their sentences
	if f.Form == ui.Tall && room.H < leastUpright {
		return
	}
	style := f.Regular(ui.CaptionText).Center()
	f.Text(room.CutBottom(f.TextHeight(words, style, room.W), ui.TightGap), words, style)
}

func (s *rewardScene) layoutReward(f *ui.Frame, box geom.Rect, index int) {
	reward := s.run.Rewards[index]
	control := ui.Control{
		ID: "reward-" + strconv.Itoa(index+1), Role: ui.RoleToggle, Box: box, Selected: index == s.chosen, Default: index == 0,
		Press: func() { s.chosen = index },
	}
	switch reward.Kind {
	case gauntlet.RecruitReward:
		control.Name = "Recruit"
		s.strangerCard(control.ID, reward.Recruit).Offer(f, control)
	case gauntlet.TotemReward:
		e := powerEntry(reward.Totem, "totem")
		e.text += s.suitWords(reward)
		e.offer(f, control)
	case gauntlet.HealingReward:
		entry{
			picture: func(f *ui.Frame, box geom.Rect) { drawToken(f, box, "HP", stage.HPColor) },
			title:   "Healing",
			text:    fmt.Sprintf("Every wound mends, and each fighter gains %d HP for the rest of the run.", reward.Vigor),
		}.offer(f, control)
	}
	markChosen(f, control)
}

// suitWords names the members whom a totem does most for or, if there are none, the masks that it is good with.
func (s *rewardScene) suitWords(reward gauntlet.Reward) string {
	totem, _ := gauntlet.TotemOf(reward.Totem.Kind)
	var worn, wanted []string
	for _, name := range totem.Suits {
		wanted = append(wanted, string(name))
		if s.run.Wears(name) {
			worn = append(worn, string(name))
		}
	}
	switch {
	case len(worn) > 0:
		return " " + duelview.InColorOf(gauntlet.PlayerSide, "Suits your "+strings.Join(worn, ", ")+".")
	case len(wanted) > 0:
		return " Good with " + anyOf(wanted) + "."
	}
	return ""
}

// anyOf lists names as in "Toad, Bear or Owl".
func anyOf(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// openSwap asks whose place the chosen recruit takes.
func (s *rewardScene) openSwap() {
	const noteHeight = 40
	name := s.run.Rewards[s.chosen].Recruit.Name
	s.app.Open(ui.Still(func(f *ui.Frame) {
		cards := memberCards(s.run)
		room := s.cardSheet(f, "Who leaves?", len(cards), noteHeight)
		f.Text(room.CutTop(noteHeight, 0), fmt.Sprintf("%s joins unhurt, and takes over the upgrades of whoever leaves.", name), f.Regular(ui.AdviceText).Top())
		for slot, card := range cards {
			card.Offer(f, ui.Control{Name: "Replace", Box: cardBox(f, room, slot, len(cards)), Deliberate: true, Press: func() { s.take(slot) }})
		}
	}))
}
