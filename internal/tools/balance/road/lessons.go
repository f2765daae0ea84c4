package road

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A lesson is a script who follows a rival's hint, and the same script without the idea in it.
type lesson struct{ idea, control script }

// lessons returns each rival's lesson, by key. The builds are those of the hints.
func lessons() map[string]lesson {
	with := func(attack, defense, speed int) script {
		build := duel.Stats{Attack: attack, Defense: defense, Speed: speed}
		return script{build: build, order: byPreview, upgrade: byPreview, send: byPreview, sloppy: true}
	}
	plain := with(0, 0, 0) // keeps the default team
	reader := plain
	rester := with(30, 3, 4)
	saver := with(35, 0, 2)
	careless := plain
	armorer := plain
	brawler := plain
	reader.order = readRotation
	rester.order = restTheStrongest
	saver.upgrade = saveForTheLastBlow
	careless.send = atRandom
	armorer.draftScore = func(r roster.Recruit) int { return r.Defense }
	brawler.draftScore = func(r roster.Recruit) int { return r.Attack }
	return map[string]lesson{
		"pim":    {with(22, 17, 0), plain},
		"sefa":   {with(35, 0, 3), with(35, 0, 0)},
		"odo":    {reader, plain},
		"brakka": {rester, with(30, 3, 4)},
		"yarrow": {with(29, 0, 0), with(25, 0, 0)},
		"kesh":   {saver, with(35, 0, 2)},
		"ilu":    {plain, careless},
		"maro":   {armorer, brawler},
		"chief":  {with(8, 12, 0), with(30, 12, 0)},
	}
}
