package campus

func story() plan {
	p := classic()
	p.lives = 3
	p.entries = append(p.entries, []entry{
		{"brutus-force", anywhere, &Bully{Wanderer: Wanderer{activity: 2, miserly: 2}, patience: 4}},
		{"biscuit", anywhere, &Dog{}},
		{"sapper-selim", anywhere, &Defuser{}},

		{Donation, anywhere, &MobileThing{}},

		{"chair-of-the-faculty", anywhere, &Weapon{damage: 5}},
		{"student-riot", anywhere, &Weapon{damage: 4}},
		{"inflatable-lambda", anywhere, &Weapon{damage: 3}},
		{"comp200-midterm", anywhere, &Weapon{damage: 3}},
		{"sicp-book", anywhere, &Weapon{damage: 2}},
		{"stick-of-chalk", anywhere, &Weapon{damage: 1}},

		{"cherry-bomb", anywhere, &Bomb{damage: 2}},
		{"stink-bomb", anywhere, &Bomb{damage: 4}},
		{"logic-bomb", anywhere, &Bomb{damage: 5}},
		{"zip-bomb", anywhere, &Bomb{damage: 7}},
		{"fork-bomb", anywhere, &Bomb{damage: 10}},

		{"egg-timer", anywhere, &TimerBomb{Bomb: Bomb{damage: 3}, delay: 5}},
		{"alarm-clock", anywhere, &TimerBomb{Bomb: Bomb{damage: 3}, delay: 7}},
		{"pomodoro", anywhere, &TimerBomb{Bomb: Bomb{damage: 3}, delay: 8}},
		{"deadline", anywhere, &TimerBomb{Bomb: Bomb{damage: 3}, delay: 10}},
	}...)
	return p
}
