package console

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/roster"
)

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
