package game

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// Score is one army's victory points, by source.
type Score struct {
	Kills      int `json:"kills"`
	Objectives int `json:"objectives"`
	Goals      int `json:"goals"`
	// Missions is for completed Mission Cards, and MissionCommand for Mission Command's. They join the battle's VP at the end.
	Missions       int `json:"missions"`
	MissionCommand int `json:"mission_command"`
}

// Total is what the army would have if the match ended now.
func (s Score) Total() int { return s.Kills + s.Objectives + s.sideModules() }

func (s Score) sideModules() int { return s.Goals + s.Missions + s.MissionCommand }

func score(setup *Setup, b *battle.State, achieved *goals.State, deck *missions.Public, missionCommand *missioncommand.Public) (scores [2]Score) {
	for army := range battle.Army(2) {
		s := &scores[army]
		s.Kills, s.Objectives, s.MissionCommand = b.KillVP[army], b.ObjectiveVP[army], missionCommand.Seats[army].VP
		s.Goals = achieved.VP(army)
		if setup.Missions != nil {
			s.Missions = deck.VP(&setup.Missions.Box, army)
		}
	}
	return scores
}

func judge(b *battle.State, scores [2]Score) battle.Result {
	return b.Result([2]int{scores[0].sideModules(), scores[1].sideModules()})
}
