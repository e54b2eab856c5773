// Package rulebooktest checks that text for players follows the rules in force.
package rulebooktest

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/rules"
)

var quantity = regexp.MustCompile(`(?i)\b(\d+|doubles?|twice|half|halved|odd|two|three|four|five|six)\b`)

// fixed matches the quantities that no rule changes.
var fixed = regexp.MustCompile(strings.Join([]string{
	`C-4`, `\+1 (?i:attack|defense|speed|range)`, `natural 5 adds 1 damage and a natural 6 doubles`, `natural 5 deal half`, `for 1 damage`,
	`roll of 4 or more`, `6 adds 1 damage`, `left on a 3, right on a 2, onward on a 1`, `half a die`, `half the figure's speed`, `half speed`,
	`three turns`, `six sides`, `two (hex centres|ends|figures)`, `in round 1,`, `your half`,
}, "|"))

// untrue holds, for a switch's setting, words that must then be nowhere.
var untrue = map[string]string{
	"melee_after_move=never": `(?i)melee may follow|even after a move`, "melee_after_move=any": `(?i)melee cannot follow|moves or attacks`,
	"move_and_shoot=true": `either moves or`, "crouch_slows=false": `(?i)half speed`, "sprint_lengthens_jump=true": `not counting`,
	"healing_restores_peak=false": `unwounded|(no wounds|none) missing`, "command_lasts=game": `for (this|the) round\. Points|figure, for the round`,
	"lock_target_bonus=damage": `(?i)one more shot|two shots|second shot`, "emp_uses=any": `(?i)once a game, switch`,
	"emp_affects=enemy": `ability of every figure`, "auto_fire_bonuses=wound": `help those dice`, "activation=alternate": `Then player B does`,
}

// AssertNoStaleText fails if a text keeps a quantity when every number of the rules changes, or keeps words that
// a switch has made untrue. It tries the built-in switches, and their opposites. The function returns the same
// texts in the same order for any numbers.
func AssertNoStaleText(t *testing.T, texts func(rules.Rules) []string) {
	t.Helper()
	for _, flipped := range []bool{false, true} {
		r := changed(t, flipped, 0)
		high, low := texts(r), texts(changed(t, flipped, 1))
		require.NotEmpty(t, high)
		require.Len(t, low, len(high))
		for i, text := range high {
			a, b := quantities(text), quantities(low[i])
			for j := range min(len(a), len(b)) {
				assert.NotEqual(t, a[j], b[j], "%q keeps its %s whatever the rules are", text, a[j])
			}
		}
		for _, rule := range rules.All() {
			if words, ok := untrue[rule.Name+"="+rule.Value(&r)]; ok {
				assert.Empty(t, regexp.MustCompile(words).FindString(strings.Join(high, "\n")), "with %s = %s", rule.Name, rule.Value(&r))
			}
		}
	}
}

func quantities(text string) []string {
	return quantity.FindAllString(fixed.ReplaceAllString(text, ""), -1)
}

// changed returns rules in which every number is high, less some amount.
func changed(t *testing.T, flipped bool, less int) rules.Rules {
	t.Helper()
	const high = 9
	r := rules.Default()
	for _, rule := range rules.All() {
		value := rule.Value(&r)
		switch options := rule.Options; {
		case options == nil:
			value = strconv.Itoa(min(rule.Max, high) - less)
		case flipped && value == options[0]:
			value = options[len(options)-1]
		case flipped:
			value = options[0]
		}
		require.NoError(t, rule.Set(&r, value))
	}
	return r
}
