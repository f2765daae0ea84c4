package duel

// A hook is a moment at which a fighter's powers may fire. Each is a bit, so
// that a match can tell at a glance that a fighter has nothing for it.
type hook uint16

// The hooks, in the order of a duel. The other fighter of a hook is the opponent, unless it says otherwise.
const (
	// stepsUp comes before any other of a duel, for the powers that change its rules.
	stepsUp hook = 1 << iota
	// watchesDuel is for everyone standing, in the duel or not. The other is the rival who is in it.
	watchesDuel
	// teammateFollows is for whoever fought the round's previous duel, even if it
	// fell there. The other is the teammate who enters this one.
	teammateFollows
	// entersDuel comes after the upgrades and before the first blow.
	entersDuel
	// squaresUp follows it for both fighters, and so sees the boosts that they entered with.
	squaresUp
	wouldFall
	// isStruckDown is for a fighter whose last HP a blow took, even if it has risen.
	isStruckDown
	hits
	isHit
	defeats
	// survivesReply is for the fighter who struck first, if both still stand.
	survivesReply
	// outlasts follows it, for each fighter in turn.
	outlasts
	winsDuel
	// seesFall is for everyone still standing. The other is the fallen.
	seesFall
	// usedOwnPower is for everyone whose own power fired in the duel. It has no other.
	usedOwnPower
	// closesOrder is for the last of each order, whether it fought or rested, at the end of a round. It has no other.
	closesOrder
)

// A target is the fighter that a power acts on.
type target uint8

const (
	theOwner target = iota
	theOther
	// theOthersFollower is one place behind the other fighter, in its order.
	theOthersFollower
	// theOwnersDuelist is the owner's teammate who is in the duel, or the owner itself.
	theOwnersDuelist
	// theSlower is one of the owner and the other. There is none on equal speed.
	theSlower
)

// aim returns the fighter that a power acts on, or nil if there is none.
func (m *Match) aim(t target, owner, other *Fighter, b *bout) *Fighter {
	switch {
	case t == theOwner, t == theSlower && owner.Speed < other.Speed:
		return owner
	case t == theOther, t == theSlower && other.Speed < owner.Speed:
		return other
	case t == theOwnersDuelist:
		return b.fighters[owner.ID.Side()]
	case t == theOthersFollower:
		return m.inPlace(other.ID.Side(), m.position+1)
	}
	return nil
}

// A held power is a [Power] made small, because a search copies whole matches.
type held struct {
	kind   PowerKind
	amount uint8
	hook   hook
}

func hold(p Power) held { return held{p.Kind, uint8(p.Amount), p.Kind.define().hook} }

func (h held) power() Power { return Power{Kind: h.kind, Amount: int(h.amount)} }

// powerState is all that powers add to a match. It stays zero without them.
type powerState struct {
	// hooks has, for each fighter, those of its own power and of its team's.
	hooks [2 * TeamSize]hook
	own   [2 * TeamSize]held
	team  [2][MaxTeamPowers]held
	marks [2 * TeamSize]marks
	// wonLast is set for the side that won the round's previous duel.
	wonLast [2]bool
	// leadBoost is the attack boost that each side had in that duel.
	leadBoost [2]int16
	// spareDamage is what the latest blow dealt beyond its target's HP.
	spareDamage int16
}

// forgetDuel leaves nothing of the previous duel for the next.
func (s *powerState) forgetDuel() {
	s.wonLast = [2]bool{}
	s.leadBoost = [2]int16{}
	s.spareDamage = 0
}

// appendPowers appends a fighter's own power, if it has one, and then its team's.
func (s *powerState) appendPowers(powers []held, id FighterID) []held {
	if own := s.own[id-1]; own.kind != 0 {
		powers = append(powers, own)
	}
	for _, shared := range &s.team[id.Side()] {
		if shared.kind == 0 {
			break
		}
		powers = append(powers, shared)
	}
	return powers
}

// fire sets off whichever of the owner's powers wait for a hook.
func (m *Match) fire(h hook, owner, other *Fighter, b *bout) {
	if (m.powers.hooks[owner.ID-1]|m.marksOf(owner.ID).borrowedHooks)&h != 0 {
		m.firePowers(h, owner, other, b)
	}
}

// firePowers fires the owner's own power, then those that it has borrowed, and then its team's.
func (m *Match) firePowers(h hook, owner, other *Fighter, b *bout) {
	loan := m.marksOf(owner.ID).loan
	if !loan.lacksOwn {
		m.fireMaskPower(h, m.powers.own[owner.ID-1], owner, other, b)
	}
	for id := FighterID(1); loan.lenders != 0 && id.exists(); id++ {
		if loan.from(id) {
			m.fireMaskPower(h, m.powers.own[id-1], owner, other, b)
		}
	}
	for _, shared := range &m.powers.team[owner.ID.Side()] {
		if shared.kind == 0 {
			break
		}
		if shared.hook == h {
			m.firePower(shared.power(), owner, other, b)
		}
	}
}

// fireMaskPower fires a power that is the owner's own or borrowed, if it waits for the hook.
func (m *Match) fireMaskPower(h hook, mask held, owner, other *Fighter, b *bout) {
	if mask.hook != h {
		return
	}
	p := mask.power()
	if m.marksOf(owner.ID).loan.doubled {
		p.Amount = min(2*p.Amount, MaxAmount)
	}
	if m.firePower(p, owner, other, b) {
		b.usedOwnPower[owner.ID-1] = true
	}
}

// firePower reports whether the power has changed anything.
func (m *Match) firePower(p Power, owner, other *Fighter, b *bout) bool {
	d := p.Kind.define()
	if !m.holds(d.when, owner, other) {
		return false
	}
	if d.text == "" {
		p.Amount = d.usual
	}
	switch target := m.aim(d.target, owner, other, b); {
	case target == nil:
		return false
	case d.lender != 0:
		return m.lend(&d, p, owner, target, b)
	default:
		return m.affect(d.effect, p, m.scaled(d.scale, p.Amount, owner, other), owner, target, b)
	}
}

// enterDuel fires what the fighters' places in the round bring them.
func (m *Match) enterDuel(b *bout) {
	for side, f := range b.fighters {
		m.fire(stepsUp, f, b.fighters[Side(side).Rival()], b)
	}
	for side, duelist := range b.fighters {
		for _, id := range m.standing[side].fighters() {
			watcher := m.fighter(id)
			if id == duelist.ID {
				watcher = duelist // in a preview, that is a copy
			}
			m.fire(watchesDuel, watcher, b.fighters[Side(side).Rival()], b)
		}
	}
	for side, f := range b.fighters {
		if m.position > 0 {
			m.fire(teammateFollows, m.fighter(m.orders[side].ids[m.position-1]), f, b)
		}
		m.fire(entersDuel, f, b.fighters[Side(side).Rival()], b)
	}
	for side, f := range b.fighters {
		m.fire(squaresUp, f, b.fighters[Side(side).Rival()], b)
	}
}

// prolongDuel fires what follows a reply that left both fighters standing.
func (m *Match) prolongDuel(first, second *Fighter, b *bout) {
	m.fire(survivesReply, first, second, b)
	m.fire(outlasts, first, second, b)
	m.fire(outlasts, second, first, b)
}

// followBlow fires what a blow sets off.
func (m *Match) followBlow(attacker, target *Fighter, b *bout) {
	if target.HP == 0 {
		m.fire(wouldFall, target, attacker, b)
		m.fire(isStruckDown, target, attacker, b)
	}
	m.fire(hits, attacker, target, b)
	m.fire(isHit, target, attacker, b)
	if target.HP == 0 {
		m.fire(defeats, attacker, target, b)
	}
}

// leaveDuel ends the boosts, and fires what follows from the outcome while the match can go on.
func (m *Match) leaveDuel(b *bout) {
	m.powers.forgetDuel()
	for side, f := range b.fighters {
		m.powers.leadBoost[side] = m.marksOf(f.ID).attackBoost
		m.marksOf(f.ID).endBoosts()
	}
	if m.decided() {
		return
	}
	if winner, ok := b.outcome.Winner(); ok {
		m.powers.wonLast[winner] = true
		m.fire(winsDuel, b.fighters[winner], b.fighters[winner.Rival()], b)
	}
	for i := range m.fighters {
		f := &m.fighters[i]
		if f.HP > 0 && b.outcome.Fallen != 0 {
			m.fire(seesFall, f, m.fighter(b.outcome.Fallen), b)
		}
		if b.usedOwnPower[i] {
			m.fire(usedOwnPower, f, f, b)
		}
	}
}

// leaveRound fires what comes between two rounds.
func (m *Match) leaveRound(events *journal) {
	m.powers.forgetDuel()
	b := bout{events: events}
	for side := range m.orders {
		order := m.orders[side].fighters()
		last := m.fighter(order[len(order)-1])
		m.fire(closesOrder, last, last, &b)
	}
	m.spreadPoison(&b)
	m.endLoans()
}

// Power returns a fighter's own power, or the zero Power.
func (m *Match) Power(id FighterID) Power {
	if !id.exists() {
		return Power{}
	}
	return m.powers.own[id-1].power()
}

// TeamPowers returns the powers that all of a side's fighters have, besides their own.
func (m *Match) TeamPowers(side Side) []Power {
	var powers []Power
	for _, p := range m.powers.team[side] {
		if p.kind != 0 {
			powers = append(powers, p.power())
		}
	}
	return powers
}
