package netplay

import (
	"encoding/json"
	"fmt"

	"skirmish/game"
	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/units"
)

// protocol rises with any change to the messages or to the rules that both sides
// run. The greetings keep their form, so that any two releases can compare it.
const protocol = 2

// fromGuest is a guest's message. With no field set it is a heartbeat.
type fromGuest struct {
	Hello   *hello   `json:"hello,omitempty"`
	Choice  *choice  `json:"choice,omitempty"`
	Request *request `json:"request,omitempty"`
	// Order is for the guest's army, between a campaign's battles.
	Order *campaign.Order `json:"order,omitempty"`
	Say   string          `json:"say,omitempty"`
	// Done says that the record has arrived.
	Done bool `json:"done,omitempty"`
}

type hello struct {
	Protocol int `json:"protocol"`
	// Instance tells a guest that reconnects from a second holder of the code.
	Instance string        `json:"instance"`
	Player   record.Player `json:"player"`
	// Rematch asks for the next game, and not for one that is over.
	Rematch bool `json:"rematch,omitempty"`
}

// choice accepts the offer, with the scenario's army if it names none.
type choice struct {
	Army *units.Army `json:"army,omitempty"`
}

// request is an action, or with none an undo. It counts only if the game is still At that number of steps,
// so one that is sent again after a lost connection is never applied twice.
type request struct {
	At     int          `json:"at"`
	Action *game.Action `json:"action,omitempty"`
}

// concedes reports whether it is a concession, which counts however far the game has moved on.
func (r *request) concedes() bool {
	return r != nil && r.Action != nil && r.Action.Module == game.Concession
}

// fromHost is a host's message. With no field set it is a heartbeat.
type fromHost struct {
	Welcome *welcome `json:"welcome,omitempty"`
	Offer   *Offer   `json:"offer,omitempty"`
	// Front comes first on each connection to a campaign, in place of an Offer, and again whenever it changes.
	Front *Front `json:"front,omitempty"`
	// Start comes once on each connection to a running game, with an Update that holds every step.
	Start  *start  `json:"start,omitempty"`
	Update *update `json:"update,omitempty"`
	// Refusal answers a choice, an order or a request.
	Refusal string          `json:"refusal,omitempty"`
	Chat    []Line          `json:"chat,omitempty"`
	Record  json.RawMessage `json:"record,omitempty"`
}

type welcome struct {
	Protocol     int           `json:"protocol"`
	SeatTaken    bool          `json:"seat_taken,omitempty"`
	NoRematchYet bool          `json:"no_rematch_yet,omitempty"`
	Player       record.Player `json:"player,omitzero"`
}

type start struct {
	Setup   *game.Setup      `json:"setup"`
	Players [2]record.Player `json:"players"`
	Seat    battle.Army      `json:"seat"`
}

// update says that the game is now the first Keep steps that the guest has, followed by Steps.
type update struct {
	Keep     int           `json:"keep"`
	Steps    []record.Step `json:"steps,omitempty"`
	View     game.Snapshot `json:"view"`
	Undoable bool          `json:"undoable,omitempty"`
}

// mismatch says who must update when the two sides' protocols differ.
func mismatch(host, guest int) error {
	older := "host"
	if guest < host {
		older = "guest"
	}
	return fmt.Errorf("the %s has an older Skirmish and must update it (network version %d at the host, %d at the guest)", older, host, guest)
}
