package bench

import (
	"context"
	"math/rand/v2"
	"slices"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/dice"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/units"
)

// UpgradeBattles is how many battles Upgrades tries, each with every raisedStat, and addedAbilities of each sort.
const UpgradeBattles, addedAbilities = 24, 2

var raisedStats = [...]units.Stat{units.Attack, units.Range, units.Defense, units.Speed, units.Wounds, units.Stamina, units.Grenades}

// The sorts of upgrade that follow the stats.
const printedAbility, madeUpAction = len(raisedStats), len(raisedStats) + 1

// Upgrade is what one sort of strict upgrade does for its army, over many battles.
type Upgrade struct {
	Name  string `json:"upgrade"`
	Tried int    `json:"tried"`
	// Gain is the mean change in score. Losers counts those tried that lose more than lab.DefaultMargin with confidence.
	Gain   stats.Estimate `json:"gain"`
	Losers int            `json:"losers"`
	// Worst is the one that did worst.
	Worst stats.Estimate `json:"worst"`

	all stats.Paired
}

func (u *Upgrade) add(change stats.Paired) {
	z := stats.Z(stats.Alpha)
	estimate := change.Within(z)
	if u.Tried++; u.Tried == 1 || estimate.Value < u.Worst.Value {
		u.Worst = estimate
	}
	if estimate.High < -lab.DefaultMargin {
		u.Losers++
	}
	u.all.Merge(change)
	u.Gain = u.all.Within(z)
}

// Upgrades improves one unit of the first of two equal armies at no cost, by 1 in a stat or by an ability, and plays some games of each.
// A bot whose verdicts are true never does worse for it.
func (t Trials) Upgrades(ctx context.Context, library *scenario.Library, kind bot.Kind, games int) ([]Upgrade, error) {
	battles, err := RandomBattles(library, t.Seed, UpgradeBattles, true)
	if err != nil {
		return nil, err
	}
	sorts := make([]Upgrade, len(raisedStats)+2)
	for i, stat := range raisedStats {
		sorts[i].Name = stat.String()
	}
	sorts[printedAbility].Name, sorts[madeUpAction].Name = "an ability", "a made-up action"
	for number, setup := range battles {
		source := dice.New(t.Seed, uint64(number), dice.Experiment)
		versions, sortOf, err := upgraded(setup, rand.New(&source))
		if err != nil {
			return nil, err
		}
		before, err := t.results(ctx, setup, kind, games)
		for i := 0; i < len(versions) && err == nil; i++ {
			var after []stats.Halves
			after, err = t.results(ctx, versions[i], kind, games)
			var change stats.Paired
			for game := range after {
				change.Add(before[game], after[game])
			}
			sorts[sortOf[i]].add(change)
		}
		if err != nil {
			return nil, err
		}
		t.done()
	}
	return sorts, nil
}

// results returns the first army's in each of some games between two bots of a kind.
func (t Trials) results(ctx context.Context, setup *game.Setup, kind bot.Kind, games int) ([]stats.Halves, error) {
	results := make([]stats.Halves, games)
	_, err := t.play(ctx, games, Of(kind), Of(kind), func(d *duel, number int) {
		d.pairing.Begin(setup, t.Seed, uint64(number))
		d.pairing.Finish()
		results[number] = lab.ResultOf(0, d.pairing.Match.Result())
	})
	return results, err
}

// upgraded returns a battle's versions, and which sort of upgrade each is. Each improves every figure of one unit, drawn by its figures.
func upgraded(setup *game.Setup, chance *rand.Rand) (versions Battles, sortOf []int, err error) {
	army := setup.Spec().Battle.Armies[0].Units
	for i := range len(raisedStats) + 2*addedAbilities {
		card, sort := army[chance.IntN(len(army))], min(i, printedAbility+max(i-printedAbility, 0)/addedAbilities)
		switch sort {
		case printedAbility:
			card.Abilities = append(slices.Clone(card.Abilities), newAbility(&card, chance).Tagged())
		case madeUpAction:
			card.Abilities = append(slices.Clone(card.Abilities), newAction(chance))
		default:
			stat := raisedStats[sort]
			if _, most := stat.Bounds(); stat.Of(&card) == most {
				continue
			}
			stat.Set(&card, stat.Of(&card)+1)
		}
		spec := setup.Spec()
		spec.Battle.Armies[0].Units = slices.Clone(army)
		for j := range army {
			if army[j].Name == card.Name {
				spec.Battle.Armies[0].Units[j] = card
			}
		}
		version, err := game.NewSetup(spec)
		if err != nil {
			return nil, nil, err
		}
		versions, sortOf = append(versions, version), append(sortOf, sort)
	}
	return versions, sortOf, nil
}

// newAction makes up an ability that its player chooses to use. Since it may go unused, it is a strict upgrade.
func newAction(chance *rand.Rand) units.Tagged {
	for {
		if ability := units.RandomAbility(chance, "Made-up"); ability.Definition.Chosen() {
			return ability
		}
	}
}

// newAbility draws a printed ability that a card lacks. Rocket Launching is no strict upgrade, as it takes away the plain shot.
func newAbility(card *units.Unit, chance *rand.Rand) units.Ability {
	has, _ := card.AbilitySets()
	for {
		if a := units.Ability(chance.IntN(int(units.AbilityCount))); !has.Has(a) && a != units.RocketLaunching {
			return a
		}
	}
}
