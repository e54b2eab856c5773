package battlescreen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

const private = "Marine (Private)"

func TestOneKeyShowsTheDangerOnEveryHexAndFromWhom(t *testing.T) {
	// A Jackal has no grenades. It hits a Marine on 4+, up to 8 hexes away.
	p := skirmish(t, "A . . . . . . . . . . . . B", []string{private}, []string{"Jackal"}, withChanges(t, "Jackal.grenades=0", "Jackal.range=8", "Jackal.attack=2"))
	assert.False(t, p.Shows("Danger: "))
	p.Press(keys.Danger)
	p.Until(func() bool { return p.Shows("Danger: 12,0") })
	assert.Len(t, p.labelled("Danger: "), 8)
	p.MoveTo(p.at(10, 0)) // out of the Marine's reach
	p.shows("Danger to Marine (Private) at 10,0", "50% to be hurt", "1.00 on average", "Jackal")
	p.AssertFits()
	p.MoveTo(p.at(4, 0))
	p.shows("No enemy can harm it there")

	p.Press("Esc")
	assert.False(t, p.Shows("Danger: ") || p.Shows("Resume"), "Esc clears the map first")
	p.Press("Esc")
	p.shows("Resume")
}

func TestASkullMarksWhereTheFigureIsLikelierToDieThanToLive(t *testing.T) {
	// Two Jackals kill with either hit, which is 75%, from 6 hexes on. At 5 only the nearer is in range.
	p := skirmish(t, "A . . . . . . . . . . . . B .\n. . . . . . . . . . . . . B .", []string{private}, []string{"Jackal", "Jackal"},
		withChanges(t, "Jackal.grenades=0", "Jackal.range=8", "Jackal.attack=4", "Jackal.stamina=0"))
	p.Press(keys.Danger)
	p.Until(func() bool { return p.Shows("Danger: 12,0") })
	p.shows("Danger: 5,0", "Deadly: 6,0")
	assert.False(t, p.Shows("Deadly: 5,0"))
	p.MoveTo(p.at(6, 0))
	assert.NotEmpty(t, p.labelled("75% fatal"))
}

func TestAMoveTellsWhenCrouchingAfterItWouldHide(t *testing.T) {
	p := skirmish(t, "A . . o ~ ~ ~ ~ B", []string{private}, []string{"Jackal"}, withChanges(t, "Jackal.grenades=0", "Jackal.range=8", "Jackal.attack=2"))
	p.MoveTo(p.at(1, 0))
	assert.False(t, p.Shows("crouches"), p.Text())
	p.MoveTo(p.at(2, 0))
	p.shows("Walk to 2,0 · safe if it then crouches, or else expect 1.0 wounds from Jackal")
	assert.NotEmpty(t, p.labelled("1.0 wounds standing"))
}

func TestTheQuestionBeforeABlastNamesEveryFriendAtRisk(t *testing.T) {
	p := skirmish(t, "A . . . A A . . . . . . . . . . B", []string{"Marine (Sergeant)", private, "Marine (Corporal)"}, []string{"Grunt"})
	p.Click("Rocket")
	p.Click("Figure: " + private)
	p.shows("Your own Marine (Private): ", "Your own Marine (Corporal): ")
	p.AssertFits()
}

func TestAMoveAndAFacingWarnOfAnOpenBack(t *testing.T) {
	p := skirmish(t, "# # # # # # #\nA . . B . . .\n# # # # # # #", []string{private}, []string{"Mutated"}, withChanges(t, "Mutated.stamina=0"))
	p.MoveTo(p.at(1, 1))
	assert.False(t, p.Shows("back open"), "it would face the only way in, with no stamina for a leap")
	p.ClickAt(p.at(1, 1))
	p.MoveTo(p.at(0, 1))
	p.shows("facing west · back open to Mutated")

	p = skirmish(t, ". . . . . .\nA . . . B .\n. . . . . .", []string{private}, []string{"Mutated"})
	p.MoveTo(p.at(2, 1))
	p.shows("Walk to 2,1 · back open to Mutated")
}

func TestAClickTakesTheCertainKillAndAKeyTheOtherWays(t *testing.T) {
	fight := func() *player {
		p := skirmish(t, ". . . . .\nA . B . .\n. . . . .", []string{private}, []string{"Grunt"}, withRule("melee_after_move", "walk"))
		p.MoveTo(p.at(2, 1))
		return p
	}
	p := fight()
	p.shows("Way: Move, Melee", "Way: Shoot", "Way: Auto fire", "Way: Frag", "then: Strike Grunt", "100% to kill")
	p.AssertFits()
	p.ClickAt(p.at(2, 1))
	assert.Equal(t, battle.Lost, p.state().Figure(1).Status)

	p = fight()
	p.Press(keys.NextWay)
	p.shows("Shoot Grunt")
	p.ClickAt(p.at(2, 1))
	assert.True(t, p.took(battle.Shoot))
	assert.Equal(t, hexmap.At(0, 1), p.state().Figure(0).Hex)
}

func TestAClickSpendsStaminaOnlyWhereItPays(t *testing.T) {
	// Against a Grunt, Auto fire makes a Marine's 50% into 52%, and Lock Target makes it 75%.
	p := skirmish(t, "A . . . . . . . B", []string{private}, []string{"Grunt"}, noFrags(t))
	p.MoveTo(p.at(8, 0))
	assert.False(t, p.Shows("stamina"), p.Text())

	p = skirmish(t, "A . . . . . . . B", []string{private}, []string{"Grunt"}, noFrags(t), withChanges(t, private+".abilities+=Lock Target", private+".stamina=1"))
	p.MoveTo(p.at(8, 0))
	p.shows("Shoot Grunt + Lock Target · 1 stamina", "75% to kill")
}

func TestAClickDoesNotChargeToItsDeathForAFewMoreWounds(t *testing.T) {
	prompt := func(attack string) string {
		p := skirmish(t, "A . . . B", []string{private}, []string{"Mutated"}, withRule("melee_after_move", "walk"), noFrags(t),
			withChanges(t, "Mutated.wounds=9", "Mutated.speed=0", "Mutated.stamina=0", "Mutated.range=1", "Mutated.attack="+attack))
		p.MoveTo(p.at(4, 0))
		p.shows("Way: Move, Melee", "Way: Shoot")
		return p.Text()
	}
	assert.Contains(t, prompt("1"), "then: Strike Mutated")
	assert.Contains(t, prompt("4"), "Shoot Mutated")
}

func TestAnEnemyThatIsSureToFallIsNoDanger(t *testing.T) {
	p := skirmish(t, "A . B . . . . . . . . . . . . . . . . . . . . B", []string{private}, []string{"Grunt", "Grunt"}, withRule("melee_after_move", "walk"))
	p.MoveTo(p.at(2, 0))
	p.shows("then: Strike Grunt 1 · safe for a turn")
}

func TestAHeldObjectiveFliesAFlag(t *testing.T) {
	p := skirmish(t, "A * . . * . B", []string{private}, []string{"Grunt"})
	assert.False(t, p.Shows("Held: "))
	p.ClickAt(p.at(1, 0))
	p.shows("Held: 1,0")
	assert.Len(t, p.labelled("Held: "), 1)
}

func TestAFigureThatMayMoveAndShootStepsOutOfCoverAtAClick(t *testing.T) {
	// From 1,0 and 0,0 it can shoot the Grunt, whose range of 4 reaches only the first.
	p := skirmish(t, ". . . . . .\nA # . . B .\n. # . . . .", []string{private}, []string{"Grunt"},
		withRule("move_and_shoot", "true"), noFrags(t), withChanges(t, "Grunt.range=4", "Grunt.speed=0", "Grunt.stamina=0", "Grunt.grenades=0", "Grunt.abilities-=Myomer Fibers"))
	p.MoveTo(p.at(4, 1))
	p.shows("Walk to 0,0, then: Shoot Grunt · safe")
	p.ClickAt(p.at(4, 1))
	assert.True(t, p.took(battle.Move) && p.took(battle.Shoot))
}

func TestABlastThatIsLikelyToHurtAFriendAsksFirst(t *testing.T) {
	p := skirmish(t, "A . . . A . . . . . . . . . . . B", []string{"Marine (Sergeant)", private}, []string{"Grunt"})
	p.Click("Rocket")
	p.Click("Figure: " + private)
	p.shows("Fire a rocket at 4,0?", "Your own Marine (Private)")
	p.Press("Enter")
	p.Press("Space")
	p.Click("Cancel")
	require.False(t, p.took(battle.FireRocket))

	p.ClickAt(p.at(3, 0))
	p.Click("Do it anyway")
	assert.True(t, p.took(battle.FireRocket))

	p = skirmish(t, "A . . . . . . . . . . . . . . . B\nA . . . . . . . . . . . . . . . .", []string{"Marine (Sergeant)", private}, []string{"Grunt"})
	p.Click("Rocket")
	p.ClickAt(p.at(8, 0))
	assert.True(t, p.took(battle.FireRocket), "nobody is near")
}

func TestTheOpponentsTurnStaysOnTheBoardUntilItIsAnswered(t *testing.T) {
	p := skirmish(t, "A . . . . .\nA B . . . .\n. . . . . B", []string{private, private}, []string{"Sam", "Grunt"})
	assert.False(t, p.Shows("Trail"))
	p.ClickAt(p.at(3, 0))
	p.Click("Figure: " + private + " 2")
	p.Click("Melee")
	p.ClickAt(p.at(1, 1))
	for p.state().Turn == 0 {
		p.pressOn()
	}
	p.MoveTo(p.at(3, 0))
	p.shows("Way: ")
	assert.False(t, p.Shows("Trail"), "they give way to the line of sight")
	p.MoveTo(widget.Point{})
	p.shows("Trail from 0,0", "Attack on 1,1")
	p.Click("Crouch")
	assert.False(t, p.Shows("Trail") || p.Shows("Attack on"))

	p.MoveTo(widget.Point{})
	p.Hover("Marine (Private) 1 moves to 3,0")
	p.shows("Lit: 0,0", "Lit: 3,0", "Lit: Marine (Private) 1", "Trail from 0,0")
	p.Hover("Marine (Private) 2 strikes Sam")
	p.shows("Lit: Marine (Private) 2", "Lit: Sam")
	assert.False(t, p.Shows("Lit: 3,0"))
	p.MoveTo(widget.Point{})
	assert.False(t, p.Shows("Lit: "))
}

func TestEscClearsThePinnedCardAndTheTrailsBeforeItOpensTheMenu(t *testing.T) {
	p := skirmish(t, "A . . . . . B", []string{private}, []string{"Grunt"})
	p.ClickAt(p.at(1, 0))
	p.Press("Space")
	p.MoveTo(widget.Point{})
	p.screen.pinned = 0
	p.Press("Esc")
	assert.Equal(t, battle.None, p.screen.pinned)
	p.shows("Trail from 0,0")
	p.Press("Esc")
	assert.False(t, p.Shows("Trail") || p.Shows("Resume"))
	p.Press("Esc")
	p.shows("Resume")
}

func TestACrouchedFigureStandsUpToShootOverItsCover(t *testing.T) {
	p := skirmish(t, "A o . . B\nA . . . .", []string{private, private}, []string{"Sam"}, noFrags(t))
	p.Click("Crouch")
	p.Click("Done")
	for p.state().Round == 1 || p.state().Phase != battle.ActionTurn || p.state().Turn != 0 {
		p.pressOn()
	}
	p.MoveTo(p.at(4, 0))
	p.shows("Stand, then: Shoot Sam")
	p.ClickAt(p.at(4, 0))
	assert.True(t, p.took(battle.Shoot) && !p.state().Figure(0).Crouched)
}
