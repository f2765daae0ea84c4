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

// Seal returns any data as a value for such a link, with a checksum. It ends in a
// letter, because chat apps leave the punctuation at the end of a link out of it.
func Seal(data []byte) string { return encodeNote(data) + "-z" }

// Unseal reads what [Seal] wrote from the start of what [FindNamed] found.
// The error reads on from "this cannot be opened:".
func Unseal(value string) ([]byte, error) {
	data, _, err := cutNote(value)
	return data, err
}
