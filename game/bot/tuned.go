package bot

// Tuned returns the weights that the tactical bot plays with. `go run ./game/bot/tune` writes this file.
func Tuned() Weights {
	return Weights{
		Might: 50, Wound: 60, Strip: 15, Kill: 50, Silence: 10, Evict: 50, Friend: 120, Probe: 15, Infest: 150, Delay: 60, Melee: 90,
		Stamina: 200, Reserve: 3, Grenade: 400,
		Approach: 200, Seek: 400, Hold: 100, HoldLater: 40, Pull: 800, Contested: 600, Claimed: 600,
		Exposed: 20, Crossfire: 15, Charged: 20, Cover: 30, Ahead: 120, Behind: 70, Early: 130, Firing: 40, QuickFiring: 100, Loot: 500,
		BoostAttack: 100, BoostMelee: 80, BoostRange: 100, BoostDefense: 40, BoostSpeed: 30, Stack: 75, EMP: 8, Initiative: 1000,
	}
}
