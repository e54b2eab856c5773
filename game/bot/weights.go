package bot

// Weights are the tactical bot's tastes. Each is a percentage of what its comment names,
// unless that says points, of which a hundred make a VP.
type Weights struct {
	// Might is of a figure's measured strength, which adds to its cost to give its worth.
	Might int
	// Wound and Strip are of the worth of one wound, for a wound dealt and for a point of shielding used up.
	Wound, Strip int
	// Kill is of the victim's worth, and Silence adds to it while the victim has yet to act.
	Kill, Silence int
	// Evict is of an objective's prize, for killing its holder.
	Evict int
	// Friend is of the harm that a blast does to friends.
	Friend int
	// Probe is of its owner's worth.
	Probe int
	// Infest is of the victim's worth, shared among the counters still needed.
	Infest int
	// Delay is of a stuck grenade's harm.
	Delay int
	// Melee is of a melee's harm. Backstop is of the worth of one of the striker's wounds, for a blow that leaves its back covered.
	Melee, Backstop int
	// Stamina and Grenade are the points that spending one costs. Reserve is thousandths of the figure's
	// worth, added to Stamina for a figure whose abilities need it.
	Stamina, Reserve, Grenade int
	// Trigger is of stamina's price, when it goes on a shot. Haste is of a step's points, when it is bought with stamina.
	Trigger, Haste int

	// Approach and Seek are the points for a step toward an enemy, and toward a prize.
	Approach, Seek int
	// Hold is of an objective's VP for this round, and HoldLater for each of the next few.
	Hold, HoldLater int
	// Pull is how many hundredths of a step nearer than an enemy a free objective seems.
	// Contested takes from that if an enemy holds it, and Claimed for each friend on its way there.
	Pull, Contested, Claimed int
	// Exposed and Crossfire are thousandths of the worth of one of the figure's wounds, for a hex under
	// one gun and for each further gun. Charged and Mobbed are the same for blows in melee.
	Exposed, Crossfire, Charged, Mobbed int
	// Cover is of Exposed, given back behind low cover.
	Cover int
	// Ahead and Behind scale those dangers by the score, and Early while the enemy has yet to act this round.
	Ahead, Behind, Early int
	// Firing is of the figure's usual shot, for a hex from which it has one. QuickFiring applies if it can take it at once.
	Firing, QuickFiring int
	// Loot is the points for standing on a pile.
	Loot int

	// These rank the uses of a command point: attack for a shot or a blow, range or speed to
	// bring one about, defense, and speed to advance. Stack is what a use keeps after each point.
	BoostAttack, BoostMelee, BoostRange, BoostCharge, BoostDefense, BoostSpeed, Stack int
	// EMP is of the enemy's strength: the gain for which an EMP is fired.
	EMP int
	// Initiative is how many hundredths of a hex away an enemy may be for the bot to want to go first.
	Initiative int
}
