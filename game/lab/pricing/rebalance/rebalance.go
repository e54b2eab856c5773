// Package rebalance says what to change: the fewest and smallest changes to stats that make
// units fair at their present costs, or to a scenario's armies that make it even.
//
// The formula proposes, and games decide. What is measured corrects the next proposals,
// and every figure that an answer gives comes from games that had no part in proposing it.
package rebalance

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/lab/pricing/formula"
	"skirmish/units"
)

// Answers is how many different ones are offered.
const Answers = 3

// Count is the Stat of a change to the number of a unit's figures in an army.
const Count = "count"

// Change is one number changed.
type Change struct {
	// Army is empty for a change to a card.
	Army string `json:"army,omitempty"`
	Unit string `json:"unit"`
	// Stat is a key of a unit file, or Count.
	Stat string `json:"stat"`
	From int    `json:"from"`
	To   int    `json:"to"`
}

// String leaves out the card or the army, which whoever shows it has named.
func (c Change) String() string {
	if c.Stat == Count {
		return fmt.Sprintf("%s %d → %d", c.Unit, c.From, c.To)
	}
	return fmt.Sprintf("%s %d → %d", c.Stat, c.From, c.To)
}

// Lock forbids some changes. An empty Unit stands for every one, and so does an empty Stat.
type Lock struct{ Unit, Stat string }

// Locks is all that must stay as it is.
type Locks []Lock

// ParseLocks reads "wounds", "Elite.wounds" or "Elite", or several with commas between.
func ParseLocks(text string, roster *units.Roster) (locks Locks, err error) {
	// A unit's name may hold a comma.
	if lock, err := parseLock(text, roster); err == nil {
		return Locks{lock}, nil
	}
	for item := range strings.SplitSeq(text, ",") {
		lock, err := parseLock(item, roster)
		if err != nil {
			return nil, err
		}
		locks = append(locks, lock)
	}
	return locks, nil
}

func parseLock(text string, roster *units.Roster) (Lock, error) {
	if _, isStat := formula.StatOf(names.Key(text)); isStat {
		return Lock{Stat: names.Key(text)}, nil
	}
	card, err := roster.Find(text)
	if err == nil {
		return Lock{Unit: card.Name}, nil
	}
	var keys []string
	for stat := range units.StatCount {
		keys = append(keys, stat.String())
	}
	dot := strings.LastIndex(text, ".")
	if dot < 0 {
		return Lock{}, fmt.Errorf("%w; a lock is a unit, UNIT.STAT or one of %s", err, strings.Join(keys[1:], ", "))
	}
	if card, err = roster.Find(text[:dot]); err != nil {
		return Lock{}, err
	}
	at, err := names.Find("stat", text[dot+1:], keys)
	if err != nil {
		return Lock{}, err
	}
	return Lock{card.Name, keys[at]}, nil
}

func (l Locks) hold(unit, stat string) bool {
	return slices.ContainsFunc(l, func(lock Lock) bool {
		return (lock.Unit == "" || names.Key(lock.Unit) == names.Key(unit)) && (lock.Stat == "" || lock.Stat == stat)
	})
}
