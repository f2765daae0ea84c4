package console

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// parseRecruit reads a mask and then a build, for a team that has these fighters so far.
func parseRecruit(words []string, team []roster.Recruit) (roster.Recruit, error) {
	names := roster.Names()
	i := slices.IndexFunc(names, func(n roster.Name) bool { return len(words) > 0 && strings.EqualFold(words[0], string(n)) })
	if i < 0 {
		return roster.Recruit{}, errors.New(`a fighter begins with one of the masks, as in "Boar 100 20 10 10"`)
	}
	stats, err := parseFighter(words[1:])
	if err != nil {
		return roster.Recruit{}, err
	}
	recruit := roster.Recruit{Name: names[i], Stats: stats}
	return recruit, roster.CheckNames(append(slices.Clone(team), recruit))
}

func parseFighter(words []string) (duel.Stats, error) {
	n, err := parseNumbers[int](words)
	if err != nil {
		return duel.Stats{}, err
	}
	if len(n) != 4 {
		return duel.Stats{}, fmt.Errorf("a fighter is four numbers (HP attack defense speed), not %d", len(n))
	}
	stats := duel.Stats{HP: n[0], Attack: n[1], Defense: n[2], Speed: n[3]}
	return stats, stats.Validate()
}

func parseOrder(words []string) (duel.Choice, error) {
	fighters, err := parseNumbers[duel.FighterID](words)
	return duel.Order(fighters...), err
}

func parseSend(words []string) (duel.Choice, error) {
	fighters, err := parseNumbers[duel.FighterID](words)
	if err != nil {
		return duel.Choice{}, err
	}
	if len(fighters) != 1 {
		return duel.Choice{}, fmt.Errorf("send one fighter, not %d", len(fighters))
	}
	return duel.Send(fighters[0]), nil
}

// parsePick reads a recruit's number or name, and returns its index in the pool.
func parsePick(words []string, draft *roster.Draft) (int, error) {
	answer := strings.Join(words, " ")
	if number, err := strconv.Atoi(answer); err == nil {
		return number - 1, nil
	}
	for i, recruit := range draft.Pool {
		if strings.EqualFold(answer, string(recruit.Name)) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("%.24q is not the number or the name of a fighter in the pool", answer)
}

func parseUpgrade(words []string) (duel.Choice, error) {
	answer := strings.Join(words, " ")
	switch strings.ToUpper(answer) {
	case "A":
		return duel.Buy(duel.Attack), nil
	case "D":
		return duel.Buy(duel.Defense), nil
	case "S":
		return duel.Buy(duel.Speed), nil
	case "N":
		return duel.Decline(), nil
	}
	return duel.Choice{}, fmt.Errorf("the answer must be A, D, S or N, not %.24q", answer)
}

func parseNumbers[N ~int](words []string) ([]N, error) {
	numbers := make([]N, len(words))
	for i, word := range words {
		n, err := strconv.Atoi(word)
		if errors.Is(err, strconv.ErrRange) {
			return nil, fmt.Errorf("%.24q is out of range", word)
		}
		if err != nil {
			return nil, fmt.Errorf("%.24q is not a whole number", word)
		}
		numbers[i] = N(n)
	}
	return numbers, nil
}
