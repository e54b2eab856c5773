package bot

import (
	"skirmish/game"
	"skirmish/game/cardgame/cardbot"
	"skirmish/game/missions"
)

// playCards makes a decision of a side-module.
func (b *Bot) playCards(v *game.View) game.Action {
	if v.Deciding == game.Command {
		if b.cardPlayer.Kind = cardbot.Tactical; b.kind == Random {
			b.cardPlayer.Kind = cardbot.Random
		}
		return game.Action{Module: game.Command, Command: b.cardPlayer.Choose(&v.Command, &b.chance)}
	}
	var buffer [missions.MaxActions]missions.Action
	legal := v.Missions.Legal(buffer[:0])
	if b.kind == Random {
		return game.Action{Module: game.Missions, Mission: legal[b.chance.IntN(len(legal))]}
	}
	return game.Action{Module: game.Missions, Mission: bestCardAction(v, legal)}
}

func bestCardAction(v *game.View, legal []missions.Action) (best missions.Action) {
	most := 0
	for _, a := range legal {
		if a.Kind == missions.Play && v.Setup.Missions.Card(a.Card).VP > most {
			best, most = a, v.Setup.Missions.Card(a.Card).VP
		}
	}
	return best
}
