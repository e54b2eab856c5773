package patch

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// keys is some values under the words that a designer knows them by.
type keys = map[string]any

// fieldChanges lists how the JSON forms of two values differ, so that a field which nobody thought of is still told.
func fieldChanges[T any](was, now T) []string { return differences("", decoded(was), decoded(now)) }

func decoded(value any) (plain any) {
	text, _ := json.Marshal(value) // the game's own values always encode
	_ = json.Unmarshal(text, &plain)
	return plain
}

func differences(path string, was, now any) (changes []string) {
	a, b := parts(was), parts(now)
	switch {
	case reflect.DeepEqual(was, now):
	case (a != nil || was == nil) && (b != nil || now == nil):
		all := keys{}
		maps.Copy(all, a)
		maps.Copy(all, b)
		for _, key := range slices.Sorted(maps.Keys(all)) {
			changes = append(changes, partChanges(strings.TrimSpace(path+" "+key), a[key], b[key])...)
		}
	case was == nil && now != "":
		return []string{path + " is now " + written(now)}
	case written(was) != written(now):
		return []string{fmt.Sprintf("%s %s → %s", path, written(was), written(now))}
	}
	return changes
}

// partChanges is differences, but for a named thing that has gone, whose fields no longer matter.
func partChanges(path string, was, now any) []string {
	if now == nil && parts(was)["name"] != nil {
		return []string{path + " is removed"}
	}
	return differences(path, was, now)
}

// parts returns an object's fields, or by number the objects of a list. Of any other value it returns nil.
func parts(value any) keys {
	list, isList := value.([]any)
	if !isList || len(list) == 0 || parts(list[0]) == nil {
		object, _ := value.(keys)
		return object
	}
	numbered := keys{}
	for i, item := range list {
		numbered[strconv.Itoa(i+1)] = item
	}
	return numbered
}

func written(value any) string {
	switch v := value.(type) {
	case nil:
		return "none"
	case string:
		if v == "" {
			return "none"
		}
		if strings.ContainsAny(v, ".;\n") {
			return strconv.Quote(v)
		}
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = written(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return fmt.Sprint(value)
}
