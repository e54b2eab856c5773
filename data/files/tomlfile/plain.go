package tomlfile

import "strconv"

// Plain returns the value as maps, slices and scalars, for writing into another file.
func (v *Value) Plain() any {
	switch v.kind {
	case table:
		entries := map[string]any{}
		for _, item := range v.items {
			entries[item.Key] = item.Plain()
		}
		return entries
	case list:
		items := make([]any, len(v.items))
		for i, item := range v.items {
			items[i] = item.Plain()
		}
		return items
	}
	return Typed(v.text)
}

// Typed returns a text as the whole number or the truth value that it spells, if it does. Readers take either form alike.
func Typed(text string) any {
	if number, err := strconv.Atoi(text); err == nil && strconv.Itoa(number) == text {
		return number
	}
	if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}
