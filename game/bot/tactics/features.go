package tactics

import (
	"skirmish/game/bot/network"
	"skirmish/game/engine/battle"
)

// Each feature is explained where it is put. Its name is its key in the weights file.
var feature = network.NewFeature

// The battle's situation, which every decision sees.
var (
	fAlways          = feature("always")
	fHurry           = feature("hurry")
	fTime            = feature("time")
	fAlternate       = feature("alternate")
	fMoveAndShoot    = feature("move_and_shoot")
	fLead            = feature("lead")
	fStrength        = feature("strength")
	fOwnReady        = feature("own_ready")
	fEnemyReady      = feature("enemy_ready")
	fOwnFire         = feature("own_fire")
	fEnemyFire       = feature("enemy_fire")
	fOwnCommand      = feature("own_command")
	fEnemyCommand    = feature("enemy_command")
	fObjectiveWeight = feature("objective_weight")
	fWaiting         = feature("waiting")
)

// The whole position, with armyFeatures.
var (
	fChoosingFirst   = feature("choosing_first")
	fCommanding      = feature("commanding")
	fFirst           = feature("first")
	fPoints          = feature("points")
	fProjectedPoints = feature("projected_points")
	fSafeLead        = feature("safe_lead")
	fMight           = feature("might")
	fFirepower       = feature("firepower")
	fToughness       = feature("toughness")
	fNumbers         = feature("numbers")
)

// What a figure is.
var (
	fWorth            = feature("worth")
	fMightShare       = feature("might_share")
	fBounty           = feature("bounty")
	fHurt             = feature("hurt")
	fFragile          = feature("fragile")
	fStamina          = feature("stamina")
	fReach            = feature("reach")
	fSpeed            = feature("speed")
	fMobile           = feature("mobile")
	fRooted           = feature("rooted")
	fCharges          = feature("charges")
	fFrontShield      = feature("front_shield")
	fBleeding         = feature("bleeding")
	fProbe            = feature("probe")
	fDrops            = feature("drops")
	fHasAttacked      = feature("has_attacked")
	fHasMoved         = feature("has_moved")
	fSpotsForLauncher = feature("spots_for_launcher")
	fAwaitsSpotter    = feature("awaits_spotter")
)

// What it can suffer on a hex.
var (
	fDangerNow      = feature("danger_now")
	fDangerLater    = feature("danger_later")
	fDrawnNow       = feature("drawn_now")
	fDrawnLater     = feature("drawn_later")
	fPeril          = feature("peril")
	fWorst          = feature("worst")
	fAmbush         = feature("ambush")
	fAmbushLater    = feature("ambush_later")
	fAmbushPeril    = feature("ambush_peril")
	fAmbushNear     = feature("ambush_near")
	fAmbushFar      = feature("ambush_far")
	fRisk           = feature("risk")
	fLoneRisk       = feature("lone_risk")
	fRiskyObjective = feature("risky_objective")
	fWinsThere      = feature("wins_there")
	fStepsLeft      = feature("steps_left")
	fStalked        = feature("stalked")
	fPressed        = feature("pressed")
	fOutnumbers     = feature("outnumbers")
	fAmbushDrawn    = feature("ambush_drawn")
	fFringe         = feature("fringe")
	fSplashed       = feature("splashed")
	fSurge          = feature("surge")
	fSurgeKill      = feature("surge_kill")
	fStalkedNow     = feature("stalked_now")
	fFringeWorst    = feature("fringe_worst")
	fRaidNow        = feature("raid_now")
	fRaidKill       = feature("raid_kill")
	fRaidLater      = feature("raid_later")
	fHidden         = feature("hidden")
	fCrowd          = feature("crowd")
	fHazard         = feature("hazard")
	fInOwnBlast     = feature("in_own_blast")
	fCrouched       = feature("crouched")
)

// What it can do from a hex, and what the hex pays.
var (
	fBest         = feature("best")
	fSecond       = feature("second")
	fKill         = feature("kill")
	fSafeShot     = feature("safe_shot")
	fReply        = feature("reply")
	fStalks       = feature("stalks")
	fUnanswered   = feature("unanswered")
	fJoins        = feature("joins")
	fOwnSurge     = feature("own_surge")
	fFirstShot    = feature("first_shot")
	fSoon         = feature("soon")
	fBestMoving   = feature("best_moving")
	fStrike       = feature("strike")
	fStrikes      = feature("strikes")
	fBackCovered  = feature("back_covered")
	fHunted       = feature("hunted")
	fAmbushKill   = feature("ambush_kill")
	fGap          = feature("gap")
	fSupport      = feature("support")
	fAhead        = feature("ahead")
	fPressedAhead = feature("pressed_ahead")
	fScreened     = feature("screened")
	fInTheWay     = feature("in_the_way")
	fObjective    = feature("objective")
	fOnObjective  = feature("on_objective")
	fEarned       = feature("earned")
	fLoot         = feature("loot")
	fCarried      = feature("carried")
)

// The kind of option, and its price.
var (
	fIdle            = feature("idle")
	fMoves           = feature("moves")
	fShoots          = feature("shoots")
	fMelee           = feature("melee")
	fGrenade         = feature("grenade")
	fPlants          = feature("plants")
	fFree            = feature("free")
	fLasting         = feature("lasting")
	fMustStand       = feature("must_stand")
	fUncovers        = feature("uncovers")
	fThenMoves       = feature("then_moves")
	fSavesOverShield = feature("saves_over_shield")
	fSpends          = feature("spends")
	fSpendsShare     = feature("spends_share")
	fSpendsNeeded    = feature("spends_needed")
	fGrenadeShare    = feature("grenade_share")
)

// What an attack does.
var (
	fWounds        = feature("wounds")
	fKills         = feature("kills")
	fStripped      = feature("stripped")
	fKillPoints    = feature("kill_points")
	fPrizes        = feature("prizes")
	fSilencedNow   = feature("silenced_now")
	fSilencedLater = feature("silenced_later")
	fEvicts        = feature("evicts")
	fFriendlyFire  = feature("friendly_fire")
	fWipesOut      = feature("wipes_out")
	fWipedOut      = feature("wiped_out")
	fFocus         = feature("focus")
	fFinishes      = feature("finishes")
	fTargetFire    = feature("target_fire")
	fTargetShields = feature("target_shields")
	fTargetDoomed  = feature("target_doomed")
	fRelief        = feature("relief")
	fSticks        = feature("sticks")
	fInfests       = feature("infests")
	fConverts      = feature("converts")
	fTrap          = feature("trap")
	fTrapFriends   = feature("trap_friends")
	fSpots         = feature("spots")
)

// Orders of the Command turn, and salvage.
var (
	fGain             = feature("gain")
	fStacked          = feature("stacked")
	fExtraPoints      = feature("extra_points")
	fStepsToObjective = feature("steps_to_objective")
	fBerserks         = feature("berserks")
	fLife             = feature("life")
	fLaunches         = feature("launches")
	fDetonates        = feature("detonates")
	fPulses           = feature("pulses")
	fOwnLoss          = feature("own_loss")
	fEnemyLoss        = feature("enemy_loss")
	fOwnLossNow       = feature("own_loss_now")
	fEnemyLossNow     = feature("enemy_loss_now")
	fRestoresPeak     = feature("restores_peak")
	fRocket           = feature("rocket")
)

// What abilities that are written as data do.
var (
	fUses        = feature("uses")
	fGood        = feature("good")
	fRecharge    = feature("recharge")
	fTriggers    = feature("triggers")
	fZones       = feature("zones")
	fErrand      = feature("errand")
	fErrandLater = feature("errand_later")

	goodFeatures = [sortCount]network.Feature{
		harms: feature("harms"), mends: feature("mends"), arming: feature("arming"), guarding: feature("guarding"),
		speeding: feature("speeding"), supplying: feature("supplying"), shoving: feature("shoving"),
	}
)

// armyNames is the features that each army has its own of.
type armyNames struct {
	fireNow, fireLater, movingFire, lostCost, doomed, exposed, stuck, stamina, grenades, reach, speed, spread network.Feature
	crouched, near, figures, jammed, movingLater, ambushed, engaged, stalked, outnumbered, heldSafely         network.Feature
	unspent, raging, probing, wantedHurt, wantedExposed, pointsDone, pointsNear, winDone, winNear             network.Feature
	surge, raided, surged, ahead                                                                              network.Feature
}

var armyFeatures = [2]armyNames{namesOfArmy("ours_"), namesOfArmy("theirs_")}

func namesOfArmy(whose string) armyNames {
	f := func(name string) network.Feature { return feature(whose + name) }
	return armyNames{
		fireNow: f("fire_now"), fireLater: f("fire_later"), movingFire: f("moving_fire"), lostCost: f("lost_cost"),
		doomed: f("doomed"), exposed: f("exposed"), stuck: f("stuck"), stamina: f("stamina"),
		grenades: f("grenades"), reach: f("reach"), speed: f("speed"), spread: f("spread"),
		crouched: f("crouched"), near: f("near"), figures: f("figures"), jammed: f("jam_loss"),
		movingLater: f("moving_later"), ambushed: f("ambushed"), engaged: f("engaged"),
		stalked: f("stalked"), outnumbered: f("outnumbered"), heldSafely: f("held_safely"),
		unspent: f("unspent"), raging: f("raging"), probing: f("probing"),
		wantedHurt: f("wanted_hurt"), wantedExposed: f("wanted_exposed"), pointsDone: f("points_done"), pointsNear: f("points_near"),
		winDone: f("win_done"), winNear: f("win_near"),
		surge: f("surge"), raided: f("raided"), surged: f("surged"), ahead: f("ahead"),
	}
}

var wayFeatures = [wayCount]struct{ progress, left network.Feature }{
	toEnemy:      {feature("toward_enemy"), feature("short_of_enemy")},
	toPrize:      {feature("toward_prize"), feature("beside_prize")},
	toOtherPrize: {feature("toward_other_prize"), feature("beside_other_prize")},
}

var boostFeatures = [battle.StatCount]struct{ flag, gain network.Feature }{
	battle.AttackStat:  {feature("boosts_attack"), feature("attack_gain")},
	battle.DefenseStat: {feature("boosts_defense"), feature("defense_gain")},
	battle.SpeedStat:   {feature("boosts_speed"), feature("speed_gain")},
	battle.RangeStat:   {feature("boosts_range"), feature("range_gain")},
}

var lootFeatures = [battle.LootCount]network.Feature{
	battle.LootWeapon: feature("takes_weapon"), battle.LootWound: feature("takes_wound"), battle.LootAbility: feature("takes_ability"),
	battle.LootFrag: fGrenade, battle.LootPlasma: fGrenade,
}

// SpotFeatures names the values of a Spot.
var SpotFeatures = [spotFeatureCount]network.Feature{
	spotDanger: fDangerNow, spotAmbush: fAmbush, spotShot: fBest, spotSplash: fSplashed, spotStrike: fStrike, spotPrize: fEarned, spotStamina: fSpends, spotStands: fMustStand,
	spotWays + toEnemy: wayFeatures[toEnemy].progress, spotWays + toPrize: wayFeatures[toPrize].progress, spotWays + toOtherPrize: wayFeatures[toOtherPrize].progress,
}
