package duel

import (
	"fmt"
	"slices"
	"testing"
)

func TestTheSequenceOfChoicesIsFixed(t *testing.T) {
	team := clones(Stats{400, 5, 0, 0})
	classic := start(t, advanced(50), team, team)
	orders := classic.AppendChoices(nil)
	if len(orders) != MaxChoices {
		t.Fatalf("%d orders, want %d", len(orders), MaxChoices)
	}
	for i, order := range orders {
		if m := classic; m.Advance(order) != nil || i > 0 && slices.Compare(orders[i-1].Fighters(), order.Fighters()) >= 0 {
			t.Errorf("order %d, %v, is illegal or out of sequence", i, order.Fighters())
		}
	}

	playRound(t, &classic)
	apply(t, &classic, Order(1, 2, 3, 4), Order(5, 6, 7, 8))
	calling := start(t, Arena.Rules(), team, team)
	apply(t, &calling, Send(1), Send(7))
	for m, want := range map[Match][]Choice{
		classic: {Buy(Attack), Buy(Defense), Buy(Speed), Decline()},
		calling: {Send(5), Send(6), Send(8)},
		{}:      nil,
	} {
		if got := m.AppendChoices(nil); !slices.Equal(got, want) {
			t.Errorf("%+v: got %v, want %v", m.Next(), got, want)
		}
	}
}

func ExampleChoice_Fighters() {
	fmt.Println(Order(2, 1, 3).Fighters(), Send(7).Fighters(), Buy(Speed).Fighters(), Buy(Speed).Stat())
	// Output: [2 1 3] [7] [] speed
}
