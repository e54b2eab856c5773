// Package keys is the keymap: which key does what, on every screen.
package keys

import (
	"strconv"
	"strings"
)

// Key names a key by what the player's keyboard layout puts on it, after any modifiers:
// "N", "3", "+", "Esc", "Left", "F1", "Ctrl+Z", "Shift+Tab".
type Key string

// WithCtrl reports whether the key is pressed with Ctrl, and so types nothing.
func (k Key) WithCtrl() bool { return strings.HasPrefix(string(k), "Ctrl+") }

// Nth is the key for one of a row of cards or buttons, counted from 0. Only the first nine have one.
func Nth(i int) Key {
	if i >= 9 {
		return ""
	}
	return Key(strconv.Itoa(i + 1))
}

// On any screen.
const (
	Cancel     Key = "Esc"
	Confirm    Key = "Enter"
	Proceed    Key = "Space" // the highlighted button
	Help       Key = "F1"
	FullScreen Key = "F11"
	New        Key = "Ctrl+N"
	Open       Key = "Ctrl+O"
	Save       Key = "Ctrl+S"
	Undo       Key = "Ctrl+Z"
	Redo       Key = "Ctrl+Y"
	Search     Key = "Ctrl+F"
	BigSteps   Key = "Shift" // held while a stepper is clicked
)

// In a text field. The arrows also pan a board, and Home and End wind a replay.
const (
	Left      Key = "Left"
	Right     Key = "Right"
	Up        Key = "Up"
	Down      Key = "Down"
	Home      Key = "Home"
	End       Key = "End"
	Backspace Key = "Backspace"
	Delete    Key = "Delete"
	SelectAll Key = "Ctrl+A"
	Paste     Key = "Ctrl+V"
)

// Over a board.
const (
	ZoomIn          Key = "+"
	ZoomInUnshifted Key = "=" // where + needs Shift, it is usually on this key
	ZoomOut         Key = "-"
	WholeBoard      Key = "0"
)

// In a battle.
const (
	NextFigure  Key = "Tab"
	EndTurn     Key = "E"
	Move        Key = "M"
	Shoot       Key = "S"
	Frag        Key = "G"
	Plasma      Key = "P"
	Melee       Key = "V"
	Stance      Key = "C"
	Face        Key = "F"
	Infest      Key = "I"
	PlantCharge Key = "X"
	Detonate    Key = "D"
	Spot        Key = "T"
	OverShield  Key = "O"
	Probe       Key = "P" // in the Command turn
	Pass        Key = "P" // in the Mission Card step
	Hint        Key = "H"
	Auto        Key = "A"
	Danger      Key = "R"
	NextWay     Key = "Q"
	Group       Key = "Shift" // held while figures are clicked or boxed
	Outlook     Key = "W"
)

// In a replay.
const (
	StepBack    Key = ","
	StepForward Key = "."
)

// In the map editor.
const (
	PaintTool Key = "P"
	FillTool  Key = "F"
	SightTool Key = "S"
)

// Control is a line of the list of controls.
type Control struct{ Input, Effect string }

// BattleControls is the list that Help shows in a battle.
func BattleControls() []Control {
	return []Control{
		{"Click", "Select a figure, move to a hex or attack an enemy"},
		{list(Group) + "-click or drag", "Pick figures to move as a group; " + list(SelectAll) + " picks all"},
		{"Right click", "Keep a figure's card and see what it covers, or cancel"},
		{"Wheel, " + list(ZoomIn, ZoomOut), "Zoom; " + list(WholeBoard) + " shows the whole board"},
		{"Drag, arrow keys", "Pan"},
		{list(Proceed), "The highlighted button, or with none the next figure"},
		{list(NextFigure), "Next figure that can act"},
		{list(Danger, NextWay), "Danger map, next way to attack the enemy pointed at"},
		{list(EndTurn), "End the turn"},
		{list(Nth(0)) + " to " + list(Nth(3)), "Spend a command point, or switch a shot's abilities"},
		{list(Shoot, Frag, Plasma, Melee), "Shoot, frag grenade, plasma grenade, melee"},
		{list(Stance, Face), "Crouch or stand, face"},
		{list(PlantCharge, Detonate), "Plant C-4, set it off"},
		{list(Undo, Save), "Undo, save"},
		{list(Hint, Auto, Outlook), "Hint, let a bot finish the turn, who is winning?"},
		{list(Confirm), "Skip the animations until your next decision"},
		{list(Cancel), "Clear a tool or an overlay, and then the menu"},
	}
}

func list(keys ...Key) string {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = string(k)
	}
	return strings.Join(names, ", ")
}
