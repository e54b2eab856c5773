package battle

// Refusal is why an action is not allowed, in words for a player.
type Refusal uint8

// The refusals, after Allowed, which is none.
const (
	Allowed Refusal = iota
	BattleIsOver
	Malformed
	WrongPhase
	NotYourFigure
	NotOnBoard
	StillUndeployed
	AllDeployed
	OutsideZone
	StartIsFixed
	HexTaken
	BadGround
	NoCommandPoints
	DefenseAtMost
	NotForProbes
	LacksAbility
	AbilityOff
	AlreadyUsed
	Recharging
	NoChange
	NoStamina
	NeverActs
	AlreadyActed
	OtherFigureActive
	AlreadyMoved
	MoveOrShoot
	NoMoveAfterShot
	NoMoveAfterMelee
	NoMeleeAfterMove
	NotWhileCrouched
	NotOnFoot
	OutOfReach
	AlreadyChangedStance
	NoHeadroom
	NotInReserve
	TooEarlyToDrop
	NoAttacksLeft
	NotAnEnemy
	NotAFriend
	OutOfRange
	OutOfSight
	Unshootable
	FiresRockets
	NotAnOption
	NotAdjacent
	Airborne
	Immune
	NoGrenade
	TooManyCharges
	NoSuchCharge
	FacingFixed
	CannotSalvage
	AlreadySalvaged
	NoSuchPile
	NotInPile
)

var refusalTexts = [...]string{
	Allowed:              "allowed",
	BattleIsOver:         "the battle is over",
	Malformed:            "there is no such action",
	WrongPhase:           "that is not done in this phase",
	NotYourFigure:        "that is not one of your figures",
	NotOnBoard:           "that figure is not on the board",
	StillUndeployed:      "every figure must be placed first",
	AllDeployed:          "every figure is already placed",
	OutsideZone:          "that hex is outside your deployment zone",
	StartIsFixed:         "the scenario fixes where and when that figure starts",
	HexTaken:             "that hex is taken",
	BadGround:            "nothing can be put there",
	NoCommandPoints:      "no command points are left",
	DefenseAtMost:        "its defense cannot go any higher",
	NotForProbes:         "a Probe only moves",
	LacksAbility:         "it does not have that ability",
	AbilityOff:           "that ability is switched off by an EMP, a jam, Charged Plasma or a salvaged weapon",
	AlreadyUsed:          "it has already used that ability",
	Recharging:           "that ability cannot be used again yet",
	NoChange:             "that would change nothing",
	NoStamina:            "it does not have the stamina",
	NeverActs:            "a structure never acts",
	AlreadyActed:         "it has already acted this round",
	OtherFigureActive:    "another figure's activation must end first",
	AlreadyMoved:         "it has already moved",
	MoveOrShoot:          "a figure moves or makes a ranged attack, not both, without Quick Strike",
	NoMoveAfterShot:      "it cannot move after a ranged attack without Quick Strike",
	NoMoveAfterMelee:     "it cannot move after melee or Infest",
	NoMeleeAfterMove:     "it cannot melee after that move",
	NotWhileCrouched:     "a crouched figure cannot sprint or jump",
	NotOnFoot:            "only a figure on foot can crouch or jump",
	OutOfReach:           "it cannot get there",
	AlreadyChangedStance: "it has already crouched or stood in this activation",
	NoHeadroom:           "it cannot stand up under an overhang",
	NotInReserve:         "it is not waiting to drop",
	TooEarlyToDrop:       "it cannot drop yet",
	NoAttacksLeft:        "it has no attack left",
	NotAnEnemy:           "the target is not an enemy on the board",
	NotAFriend:           "the target is not another friend on the board",
	OutOfRange:           "that is out of range",
	OutOfSight:           "that is out of sight",
	Unshootable:          "the target cannot be shot from there",
	FiresRockets:         "its weapon fires rockets, which are aimed at a hex",
	NotAnOption:          "that ability cannot be added to this shot",
	NotAdjacent:          "that is not adjacent",
	Airborne:             "a flying figure takes no part in melee or Infest",
	Immune:               "vehicles, structures and Probes cannot be infested",
	NoGrenade:            "it has no such grenade",
	TooManyCharges:       "too many charges are planted already",
	NoSuchCharge:         "you have no such charge",
	FacingFixed:          "a figure that attacked keeps facing its target",
	CannotSalvage:        "Flood, vehicles and Probes cannot salvage",
	AlreadySalvaged:      "it has already salvaged this round",
	NoSuchPile:           "it is not standing on that equipment",
	NotInPile:            "that is not there to take, or it has no need of it",
}

func (r Refusal) Error() string { return refusalTexts[r] }
