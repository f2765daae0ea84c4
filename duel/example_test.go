package duel_test

import (
	"fmt"
	"log"

	"tournament-duel/duel"
)

// Play a whole match in which both leaders keep their order and always buy attack.
func Example() {
	brawler := duel.Stats{HP: 100, Attack: 25, Defense: 10, Speed: 5}
	skirmisher := duel.Stats{HP: 60, Attack: 26, Defense: 6, Speed: 12}
	match, err := duel.New(duel.Rules{Set: duel.Advanced, Coins: duel.DefaultCoins},
		duel.Team{brawler, brawler, brawler, skirmisher},
		duel.Team{skirmisher, skirmisher, brawler, brawler})
	if err != nil {
		log.Fatal(err)
	}

	for next := match.Next(); next.Phase != duel.Over; next = match.Next() {
		choice := duel.Buy(duel.Attack)
		if next.Phase == duel.Ordering {
			choice = duel.Order(match.Standing(next.Side)...)
		}
		events, err := match.Apply(choice)
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range events {
			if end, ok := event.(duel.MatchEnded); ok {
				fmt.Println(end.Winner, "wins in round", match.Round())
			}
		}
	}
	// Output: Team 1 wins in round 6
}

func ExampleMatch_Preview() {
	slow := duel.Stats{HP: 200, Attack: 20, Defense: 10, Speed: 0}
	fast := duel.Stats{HP: 15, Attack: 35, Defense: 0, Speed: 13}
	match, err := duel.New(duel.Rules{Set: duel.Basic},
		duel.Team{slow, slow, slow, slow}, duel.Team{fast, fast, fast, fast})
	if err != nil {
		log.Fatal(err)
	}

	outcome := match.Preview(1, 5)
	winner, _ := outcome.Winner()
	fmt.Println(outcome.First, "strikes first; damage", outcome.Damage)
	fmt.Println("Fighter", outcome.Fallen, "falls, yet", winner, "wins the duel")
	// Output:
	// Team 2 strikes first; damage [20 25]
	// Fighter 5 falls, yet Team 2 wins the duel
}

func ExampleStats_Validate() {
	fmt.Println(duel.Stats{HP: 101, Attack: 20, Defense: 10, Speed: 10}.Validate())
	// Output: illegal fighter: it costs 501 points, and the budget is 500
}

// A rival shows its order, so the whole round can be worked out.
func ExampleStart() {
	build := duel.Stats{HP: 100, Attack: 25, Defense: 5, Speed: 5}
	match, err := duel.Start(duel.Setup{
		Rules: duel.Rules{Set: duel.Advanced.WithPowers(), Tuning: duel.Tuning{Multiplier: 2, UpgradePoints: 1}},
		Teams: [2]duel.TeamSetup{
			{Fighters: []duel.FighterSetup{{Stats: build}, {Stats: build, Power: duel.Power{Kind: duel.Rally, Amount: 10}}}},
			{Fighters: []duel.FighterSetup{{Stats: build}, {Stats: build, Wounds: 40}}, Shown: duel.TeamSize},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := match.Advance(duel.Order(5, 6)); err != nil {
		log.Fatal(err)
	}

	view := match.View(duel.Team1)
	round, err := view.PreviewRound([2][]duel.FighterID{{2, 1}, view.ShownOrder()})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(match.Power(2).Text())
	for _, d := range round.Duels {
		fmt.Println("Fighter", d.Before[duel.Team2].ID, "goes from", d.Before[duel.Team2].HP, "to", d.After[duel.Team2].HP)
	}
	// Output:
	// The next teammate to duel this round has +10 attack.
	// Fighter 5 goes from 100 to 60
	// Fighter 6 goes from 60 to 0
}
