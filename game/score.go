package game

import (
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

// Score is one army's victory points, by source.
type Score struct {
	Kills      int `json:"kills"`
	Objectives int `json:"objectives"`
	// Missions is for completed Mission Cards, and Command for Mission Command's. They join the battle's VP at the end.
	Missions       int `json:"missions"`
	MissionCommand int `json:"mission_command"`
}

// Total is what the army would have if the match ended now.
func (s Score) Total() int { return s.Kills + s.Objectives + s.Missions + s.MissionCommand }

func score(setup *Setup, b *battle.State, deck *missions.Public, missionCommand *missioncommand.Public) (scores [2]Score) {
	for army := range battle.Army(2) {
		s := &scores[army]
		s.Kills, s.Objectives, s.MissionCommand = b.KillVP[army], b.ObjectiveVP[army], missionCommand.Seats[army].VP
		if setup.Missions != nil {
			s.Missions = deck.VP(&setup.Missions.Box, army)
		}
	}
	return scores
}

func judge(b *battle.State, scores [2]Score) battle.Result {
	return b.Result([2]int{scores[0].Missions + scores[0].MissionCommand, scores[1].Missions + scores[1].MissionCommand})
}
