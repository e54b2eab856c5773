package lab

import (
	"cmp"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
)

// Why is what happens in a battle's games that leads to their results. Its amounts are means for one game, and its pairs are by army.
type Why struct {
	Wounds WoundsByCause `json:"wounds_by_cause"`
	// Attacks and Kills have the greatest first.
	Attacks  []AttackSummary `json:"wounds_by_attack"`
	Kills    []KillSummary   `json:"kills"`
	VPSource [2]VPSources    `json:"vp_by_source"`
	Saved    [2]Saved        `json:"saved"`
	// FirstLoss is the score of the army that is the first to lose a figure. It is nil if none ever did.
	FirstLoss *stats.Estimate `json:"first_loss"`
	// TurningRound is the one by which half of the games that were won had turned, or 0 if none was won.
	TurningRound int            `json:"turning_round"`
	ByRound      []RoundSummary `json:"by_round"`
}

// WoundsByCause is the wounds that both armies lose, by what dealt them.
type WoundsByCause struct {
	Shot  float64 `json:"shot"`
	Melee float64 `json:"melee"`
	// Blast is rockets, grenades and C-4.
	Blast float64 `json:"blast"`
	// Other is what no attack dealt, such as a berserker's bleeding.
	Other float64 `json:"other"`
}

// Total is the wounds of every cause.
func (w *WoundsByCause) Total() float64 { return w.Shot + w.Melee + w.Blast + w.Other }

func (w *WoundsByCause) of(cause battle.Cause) *float64 {
	switch {
	case cause == battle.ByShot:
		return &w.Shot
	case cause.IsMelee():
		return &w.Melee
	case cause.IsBlast():
		return &w.Blast
	}
	return &w.Other
}

// AttackSummary is the wounds that each army deals with one kind of attack: to its enemy, and to its Own figures.
type AttackSummary struct {
	Attack battle.Cause `json:"attack"`
	Dealt  [2]float64   `json:"dealt"`
	Own    [2]float64   `json:"own"`
}

// Total is all the wounds that it deals.
func (a AttackSummary) Total() float64 { return a.Dealt[0] + a.Dealt[1] + a.Own[0] + a.Own[1] }

// KillSummary is how many figures of one unit are killed or converted by all the figures of another.
// Each counts with the army that brought it.
type KillSummary struct {
	Army       int     `json:"army"`
	Unit       string  `json:"unit"`
	VictimArmy int     `json:"victim_army"`
	Victim     string  `json:"victim"`
	Kills      float64 `json:"kills"`
}

// VPSources is where an army's victory points come from.
type VPSources struct {
	Kills          float64 `json:"kills"`
	Objectives     float64 `json:"objectives"`
	Goals          float64 `json:"goals"`
	Missions       float64 `json:"missions"`
	MissionCommand float64 `json:"mission_command"`
}

// Saved is the damage that each of an army's protections stops, beside the Wounds that it loses all the same.
type Saved struct {
	Shields    float64 `json:"shields"`
	OverShield float64 `json:"over_shield"`
	Armour     float64 `json:"armour"`
	// Dodges is the damage of the hits that were rolled again and then missed.
	Dodges float64 `json:"dodges"`
	Wounds float64 `json:"wounds_lost"`
}

// Total is all the damage that is stopped.
func (s Saved) Total() float64 { return s.Shields + s.OverShield + s.Armour + s.Dodges }

// RoundSummary is how far games are decided in one round.
type RoundSummary struct {
	Round int `json:"round"`
	// Turned counts the games whose winner took the lead in VP for good in this round, or won in it from behind.
	Turned int `json:"turned"`
	// Leader is the score of whoever is ahead after it, in the games that go on. It is nil if there are none.
	Leader *stats.Estimate `json:"leader"`
}

func (t *whyTally) summarise(games int, f fieldings) Why {
	w := Why{Attacks: t.attacks(games), Kills: t.kills(games, f), FirstLoss: estimateIfAny(t.FirstLoss)}
	mean := func(sum int) float64 { return ratio(sum, games) }
	for army, s := range t.Suffered {
		vp := t.VP[army]
		w.VPSource[army] = VPSources{mean(vp.Kills), mean(vp.Objectives), mean(vp.Goals), mean(vp.Missions), mean(vp.MissionCommand)}
		w.Saved[army] = Saved{mean(s.Shields), mean(s.OverShield), mean(s.Armour), mean(s.Dodged), mean(sum(s.FromEnemy[:]) + sum(s.FromOwn[:]))}
	}
	for _, attack := range w.Attacks {
		*w.Wounds.of(attack.Attack) += attack.Total()
	}
	for i, turned := range t.Turns {
		w.ByRound = append(w.ByRound, RoundSummary{i + 1, turned, estimateIfAny(t.Leaders[i])})
		if 2*sum(t.Turns[:i]) < sum(t.Turns) {
			w.TurningRound = i + 1
		}
	}
	return w
}

func sum(counts []int) (total int) {
	for _, n := range counts {
		total += n
	}
	return total
}

func estimateIfAny(score stats.Score) *stats.Estimate {
	if score.Games() == 0 {
		return nil
	}
	return new(score.Estimate())
}

func (t *whyTally) attacks(games int) []AttackSummary {
	list := []AttackSummary{}
	for cause := range battle.CauseCount {
		a := AttackSummary{Attack: cause}
		for army := range battle.Army(2) {
			a.Dealt[army], a.Own[army] = ratio(t.Suffered[army.Other()].FromEnemy[cause], games), ratio(t.Suffered[army].FromOwn[cause], games)
		}
		if a.Total() > 0 {
			list = append(list, a)
		}
	}
	slices.SortStableFunc(list, func(a, b AttackSummary) int { return cmp.Compare(b.Total(), a.Total()) })
	return list
}

func (t *whyTally) kills(games int, f fieldings) []KillSummary {
	list := []KillSummary{}
	for killer, victims := range t.Kills {
		army, card := f.at(killer)
		for victim, kills := range victims {
			if victimArmy, victimCard := f.at(victim); kills > 0 {
				list = append(list, KillSummary{army, card.Name, victimArmy, victimCard.Name, ratio(kills, games)})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b KillSummary) int { return cmp.Compare(b.Kills, a.Kills) })
	return list
}
