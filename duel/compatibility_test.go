package duel_test

import (
	"reflect"
	"testing"

	"tournament-duel/duel"
)

// Programs may write these without field names, so none can ever gain a field.
var _ = []any{
	duel.Stats(struct{ HP, Attack, Defense, Speed int }{}),
	duel.Tuning(struct{ Multiplier, Growth, UpgradePoints int }{}),
	duel.Rules(struct {
		Set    duel.RuleSet
		Coins  int
		Tuning duel.Tuning
	}{}),
	duel.Fighter(struct {
		ID duel.FighterID
		duel.Stats
		Coins, Streak int
	}{}),
	duel.Outcome(struct {
		First  duel.Side
		Damage [2]int
		Fallen duel.FighterID
	}{}),
	duel.Struck(struct {
		Attacker, Target duel.Fighter
		Damage           int
	}{}),
}

func TestAMatchIsAPlainValue(t *testing.T) {
	var check func(reflect.Type)
	check = func(of reflect.Type) {
		switch kind := of.Kind(); {
		case kind == reflect.Array:
			check(of.Elem())
		case kind == reflect.Struct:
			for i := range of.NumField() {
				check(of.Field(i).Type)
			}
		case kind > reflect.Uint64:
			t.Errorf("a match holds a %v", of)
		}
	}
	check(reflect.TypeFor[duel.Match]())
}
