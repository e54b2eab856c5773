package names

import "strings"

// List joins some items as a sentence does: "a, b and c", with a conjunction such as "and" or "or".
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
