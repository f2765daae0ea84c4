package record

import "regexp"

// FindNamed returns what follows "#name=" in a text, for the links that hold no record.
// It undoes what mail and chat have done, as [ParseLink] does, so the result is in lower case and has no spaces.
func FindNamed(text, name string) (value string, found bool) {
	if len(text) > MaxText {
		return "", false
	}
	match := regexp.MustCompile(`[#*]` + anyGap + spacedOut(name) + anyGap + `=(.*)`).FindStringSubmatch(unmangle(text))
	if match == nil {
		return "", false
	}
	return closeGaps(match[1]), true
}
