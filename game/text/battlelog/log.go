// Package battlelog puts a battle into words and figures for the window: names, the
// log with every die, and each army's luck. It draws nothing.
package battlelog

import (
	"fmt"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
	"skirmish/game/text/rulebook"
	"skirmish/units"
)

// Log is a battle so far. Its zero value is one in which nothing has happened.
type Log struct {
	Entries []Entry
	Luck    [2]Luck

	// with holds the abilities that the next attack was told to use.
	with []string
	// harm adds up the hits of the shot or blow in the last entry.
	harm combat.Harm
	// route holds the steps of a move that has yet to be told.
	route []battle.Event
	// begun is set once deployment is over.
	begun bool
}

// Entry is one paragraph of the log.
type Entry struct {
	Army    battle.Army
	Text    string
	Dice    []Die
	Outcome string
	// Heading starts a round, and Notable marks a figure lost or a mission completed.
	Heading, Notable bool
	// Events are those of the battle that it tells of, less the dice, for showing on the board.
	Events []battle.Event
}

// Die is one roll.
type Die struct {
	// Needed is the least face that succeeds, or 0 for a die that only measures.
	Face, Needed int
	// Burst is an Auto fire die, and Dodged a hit that Agility sent back.
	Burst, Dodged bool
}

// DieOf returns the die that an event tells of.
func DieOf(e battle.Event) Die {
	return Die{Face: int(e.Die), Needed: int(e.Needed), Burst: e.Kind == battle.BurstRolled}
}

// Succeeded reports whether the die showed what it needed.
func (d Die) Succeeded() bool { return d.Needed > 0 && d.Face >= d.Needed }

// Text says what the die was for and how it fell.
func (d Die) Text() string {
	switch {
	case d.Needed == 0:
		return fmt.Sprintf("Rolled %d", d.Face)
	case d.Burst:
		return fmt.Sprintf("Auto fire: rolled %d; %d+ earns a hit roll", d.Face, d.Needed)
	case d.Dodged:
		return fmt.Sprintf("Rolled %d, needed %d+, but Agility forces a re-roll", d.Face, d.Needed)
	}
	return fmt.Sprintf("Rolled %d, needed %d+", d.Face, d.Needed)
}

// Luck sets the dice that an army needed against those that it got.
type Luck struct {
	Rolls, Successes int
	// Expected and Variance are those of the number of successes.
	Expected, Variance float64
}

func (l *Luck) add(d Die) {
	if d.Needed == 0 {
		return
	}
	chance := float64(dice.Sides+1-d.Needed) / dice.Sides
	l.Rolls++
	l.Expected += chance
	l.Variance += chance * (1 - chance)
	if d.Succeeded() {
		l.Successes++
	}
}

// Verdict puts the luck in a word. Within one standard deviation, where two games in three fall, it is even.
func (l Luck) Verdict() string {
	surplus := float64(l.Successes) - l.Expected
	word := "lucky"
	if surplus < 0 {
		word = "unlucky"
	}
	switch squared := surplus * surplus; {
	case squared <= l.Variance:
		return "even luck"
	case squared > 4*l.Variance:
		return "very " + word
	}
	return word
}

// Add takes the next event. The view only names things, so any from then on will do.
func (l *Log) Add(v *game.View, e game.Event) {
	entry := Entry{Text: strings.TrimSuffix(v.Setup.Describe(e), ".")}
	switch e.Module {
	case game.Battle:
		entries := len(l.Entries)
		l.fight(v.Battle, e.Battle)
		l.keep(e.Battle, len(l.Entries) > entries)
		return
	case game.Missions:
		// A draw follows every play and discard, so one that cannot be named is no news.
		if e.Mission.Kind == missions.Drew && e.Mission.Card == missions.NoCard {
			return
		}
		entry.Army, entry.Notable = e.Mission.Seat, e.Mission.Kind == missions.Completed
		if e.Mission.Die != 0 {
			entry.Dice = []Die{{Face: int(e.Mission.Die)}}
		}
	case game.Goals:
		entry = Entry{Army: e.Goal.Army, Text: strings.TrimSuffix(GoalText(v, e.Goal), "."), Notable: e.Goal.Kind == goals.Achieved}
	case game.MissionCommand:
		entry.Army, entry.Notable = battle.Army(e.MissionCommand.Seat), e.MissionCommand.Kind == missioncommand.Completed
	}
	l.Entries = append(l.Entries, entry)
}

// keep files an event under the entry that tells of it.
func (l *Log) keep(e battle.Event, opened bool) {
	switch {
	case e.Kind == battle.Stepped:
		l.route = append(l.route, e)
	case e.Kind == battle.Moved:
		l.route = append(l.route, e)
		l.last().Events, l.route = l.route, nil
	case opened, e.Kind == battle.Landed, e.Kind == battle.Damaged, e.Kind == battle.Exploded, e.Kind == battle.Affected:
		l.last().Events = append(l.last().Events, e)
	}
}

// GoalText puts an event of the goals into a sentence.
func GoalText(v *game.View, e goals.Event) string {
	return v.Setup.Goals.Describe(e, ArmyName(v.Battle, e.Army), Name(v.Battle, e.Figure))
}

func (l *Log) fight(s *battle.State, e battle.Event) {
	switch e.Kind {
	case battle.RoundBegan:
		l.begun = true
		l.Entries = append(l.Entries, Entry{Text: fmt.Sprintf("Round %d", e.Amount), Heading: true})
	case battle.InitiativeRolled:
		l.say(e, "Initiative roll for "+ArmyName(s, e.Army))
		l.roll(e)
	case battle.BurstRolled, battle.HitRolled, battle.ThrowRolled, battle.DriftRolled:
		if e.Kind == battle.ThrowRolled && !l.throwing() {
			l.say(e, Name(s, e.Figure)+" drops")
		}
		l.roll(e)
	case battle.Dodged:
		if rolled := l.last().Dice; len(rolled) > 0 {
			rolled[len(rolled)-1].Dodged = true
		}
	case battle.Drained:
		l.last().Text += ", draining its shields"
	case battle.AbilityUsed:
		l.use(s, e)
	case battle.Affected:
		l.affect(s, e)
	case battle.Attacked:
		l.attack(s, e)
	case battle.Landed:
		l.last().Outcome = landing(e)
	case battle.Damaged:
		l.damage(s, e)
	case battle.Killed, battle.Converted:
		l.loss(s, e)
	case battle.ObjectiveScored:
		l.say(e, fmt.Sprintf("%s holds an objective: +%d VP", Name(s, e.Figure), e.Amount))
	default:
		if text := l.plain(s, e); text != "" {
			l.say(e, text)
		}
	}
}

func (l *Log) say(e battle.Event, text string) {
	l.Entries = append(l.Entries, Entry{Army: e.Army, Text: text})
}

// last is the entry that dice and harm are added to. Events from a file may come in any order, so there is always one.
func (l *Log) last() *Entry {
	if len(l.Entries) == 0 {
		l.Entries = []Entry{{}}
	}
	return &l.Entries[len(l.Entries)-1]
}

// throwing reports whether the last entry is an attack that waits for its first die. A drop has no such opening.
func (l *Log) throwing() bool { return l.last().Outcome == noEffect && l.last().Dice == nil }

func (l *Log) roll(e battle.Event) {
	l.last().Dice = append(l.last().Dice, DieOf(e))
	l.Luck[e.Army].add(DieOf(e))
}

func (l *Log) use(s *battle.State, e battle.Event) {
	if !e.Ability.Printed() {
		l.useDefined(s, e)
		return
	}
	switch e.Ability {
	case units.MissileSpotter:
		l.say(e, fmt.Sprintf("%s marks %v for rockets", Name(s, e.Figure), e.To))
	case units.Probe, units.EMP, units.Berserker, units.QuickStrike:
		l.say(e, fmt.Sprintf("%s uses %v", Name(s, e.Figure), e.Ability))
	case units.C4, units.Infest: // the attack says so
	default:
		l.with = append(l.with, e.Ability.String())
	}
}

const noEffect = "No hit"

func (l *Log) attack(s *battle.State, e battle.Event) {
	entry := Entry{Army: e.Army, Text: Name(s, e.Figure) + " " + attackText(s, e), Outcome: noEffect}
	if e.Cause == battle.ByC4 || e.Cause == battle.ByInfest {
		entry.Outcome = ""
	}
	if len(l.with) > 0 {
		entry.Text += " with " + names.List(l.with, "and")
	}
	l.Entries, l.with, l.harm = append(l.Entries, entry), nil, combat.Harm{}
}

func attackText(s *battle.State, e battle.Event) string {
	switch e.Cause {
	case battle.ByShot:
		return "shoots " + Name(s, e.Target)
	case battle.ByMelee:
		return "strikes " + Name(s, e.Target)
	case battle.ByRearMelee:
		return "strikes " + Name(s, e.Target) + " from behind"
	case battle.ByInfest:
		return "infests " + Name(s, e.Target)
	case battle.ByC4:
		return fmt.Sprintf("plants C-4 at %v", e.To)
	case battle.ByRocket:
		return fmt.Sprintf("fires a rocket at %v", e.To)
	}
	return fmt.Sprintf("throws a %v at %v", e.Cause, e.To)
}

func landing(e battle.Event) string {
	if e.From == e.To {
		return "On target"
	}
	return fmt.Sprintf("Drifts to %v", e.To)
}

func (l *Log) damage(s *battle.State, e battle.Event) {
	harm := combat.Harm{Armour: e.Armour, Shields: e.Shields, OverShield: e.OverShield, Wounds: e.Wounds}
	switch e.Cause {
	case battle.ByShot, battle.ByMelee, battle.ByRearMelee:
		l.harm = combat.Harm{
			Armour: l.harm.Armour + harm.Armour, Shields: l.harm.Shields + harm.Shields,
			OverShield: l.harm.OverShield + harm.OverShield, Wounds: l.harm.Wounds + harm.Wounds,
		}
		l.last().Outcome = harmText(l.harm)
	case battle.ByAbility:
		l.say(e, Name(s, e.Target)+" is harmed: "+harmText(harm))
	case battle.ByBleeding:
		l.say(e, Name(s, e.Target)+" bleeds: "+harmText(harm))
	default:
		l.say(e, Name(s, e.Target)+" is caught in the blast: "+harmText(harm))
	}
}

func harmText(h combat.Harm) string {
	parts := []string{rulebook.Count(int(h.Wounds), "wound")}
	if h.Armour > 0 {
		parts = append(parts, fmt.Sprintf("armour absorbs %d", h.Armour))
	}
	if h.Shields > 0 {
		parts = append(parts, fmt.Sprintf("Shields absorb %d", h.Shields))
	}
	if h.OverShield > 0 {
		parts = append(parts, fmt.Sprintf("Over Shield absorbs %d", h.OverShield))
	}
	return strings.Join(parts, "; ")
}

func (l *Log) loss(s *battle.State, e battle.Event) {
	scorer, text := e.Army, Name(s, e.Target)+" changes sides"
	if e.Kind == battle.Killed {
		scorer, text = s.Figure(e.Target).Army.Other(), Name(s, e.Target)+" is killed"
	}
	if e.Amount > 0 {
		text += fmt.Sprintf(": +%d VP", e.Amount)
	}
	l.Entries = append(l.Entries, Entry{Army: scorer, Text: text, Notable: true})
}

// plain words an event that takes one line and no book-keeping, or returns "" for one that the log leaves out.
func (l *Log) plain(s *battle.State, e battle.Event) string {
	name := Name(s, e.Figure)
	switch e.Kind {
	case battle.Placed:
		if l.begun {
			return fmt.Sprintf("%s arrives at %v", name, e.To)
		}
	case battle.LeftBoard:
		return name + " leaves the board"
	case battle.BattleEnded:
		if s.Conceded[e.Army] {
			return ArmyName(s, e.Army) + " conceded"
		}
	case battle.FirstChosen:
		return "First to act: " + ArmyName(s, e.Army)
	case battle.Boosted:
		return fmt.Sprintf("%s gets +1 %v", name, e.Stat)
	case battle.Ordered:
		return fmt.Sprintf("%s will use Over Shield: %v", name, combat.Order(e.Amount))
	case battle.Moved:
		return fmt.Sprintf("%s %s to %v", name, [battle.GaitCount]string{"moves", "sprints", "jumps", "sprints and jumps"}[e.Gait], e.To)
	case battle.Crouched:
		return name + " crouches"
	case battle.Stood:
		return name + " stands up"
	case battle.Stuck:
		return "The grenade sticks to " + Name(s, e.Target)
	case battle.Exploded:
		if e.Cause == battle.ByC4 || e.Cause == battle.ByStuckPlasma {
			return fmt.Sprintf("The %v explodes at %v", e.Cause, e.To)
		}
	case battle.Infested:
		return fmt.Sprintf("%s has %d of %d Infest counters", Name(s, e.Target), e.Amount, s.Setup.Rules.InfestCounters)
	case battle.Salvaged:
		return name + " salvages " + LootText(s, e.Loot, e.Ability)
	}
	return ""
}

// LootText names what a figure takes from a pile.
func LootText(s *battle.State, loot battle.Loot, ability units.Ability) string {
	if loot == battle.LootAbility {
		return s.Setup.Tagged(ability).Name()
	}
	return "a " + loot.String()
}
