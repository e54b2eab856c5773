package widget

import (
	"math"
	"strconv"
	"strings"
)

// Icon is a line drawing on a 24 by 24 grid. Strokes are separated by ";". A stroke
// is the points of a polyline, "x y x y …", or "o x y radius" for a circle.
type Icon string

// The icons. A screen may declare more.
const (
	IconLeft    Icon = "15 5 8 12 15 19"
	IconRight   Icon = "9 5 16 12 9 19"
	IconDown    Icon = "5 9 12 16 19 9"
	IconClose   Icon = "6 6 18 18; 18 6 6 18"
	IconCheck   Icon = "4 13 9 18 20 6"
	IconPlus    Icon = "12 5 12 19; 5 12 19 12"
	IconMinus   Icon = "5 12 19 12"
	IconPlay    Icon = "7 4 20 12 7 20 7 4"
	IconPause   Icon = "8 5 8 19; 16 5 16 19"
	IconFirst   Icon = "6 5 6 19; 18 5 10 12 18 19"
	IconLast    Icon = "18 5 18 19; 6 5 14 12 6 19"
	IconUndo    Icon = "9 4 4 9 9 14; 4 9 16 9 20 12 20 17 16 20 10 20"
	IconRedo    Icon = "15 4 20 9 15 14; 20 9 8 9 4 12 4 17 8 20 14 20"
	IconMenu    Icon = "4 6 20 6; 4 12 20 12; 4 18 20 18"
	IconSave    Icon = "4 4 16 4 20 8 20 20 4 20 4 4; 8 20 8 14 16 14 16 20; 8 4 8 8 13 8"
	IconFolder  Icon = "3 5 9 5 12 8 21 8 21 19 3 19 3 5"
	IconTrash   Icon = "4 7 20 7; 9 7 9 3 15 3 15 7; 6 7 7 21 17 21 18 7"
	IconDice    Icon = "4 4 20 4 20 20 4 20 4 4; o 8.5 8.5 0.4; o 12 12 0.4; o 15.5 15.5 0.4"
	IconEye     Icon = "2 12 7 6.5 12 5 17 6.5 22 12 17 17.5 12 19 7 17.5 2 12; o 12 12 2.5"
	IconSliders Icon = "3 7 12 7; 18 7 21 7; o 15 7 3; 3 17 6 17; 12 17 21 17; o 9 17 3"
	IconBook    Icon = "12 7 12 20 8 18 3 18 3 5 8 5 12 7 16 5 21 5 21 18 16 18 12 20"
	IconFlask   Icon = "8 3 16 3; 10 3 10 10 4 20 5 21 19 21 20 20 14 10 14 3; 7 15 17 15"
	IconHex     Icon = "12 2.5 20.3 7.3 20.3 16.7 12 21.5 3.7 16.7 3.7 7.3 12 2.5"
	IconNetwork Icon = "o 5 12 2.5; o 18 5 2.5; o 18 19 2.5; 7.5 10.7 15.5 6.3; 7.5 13.3 15.5 17.7"
	IconCards   Icon = "9 3 20 3 20 18 9 18 9 3; 5 7 5 22 16 22"
	IconWarning Icon = "12 3 22 20 2 20 12 3; 12 10 12 13.5; o 12 17 0.1"
	IconPerson  Icon = "o 12 7 4; 4 21 5 17 9 15 15 15 19 17 20 21"
	IconFlag    Icon = "5 22 5 3 20 3 16 8 20 13 5 13"
	IconTarget  Icon = "o 12 12 7; 12 2 12 8; 12 16 12 22; 2 12 8 12; 16 12 22 12"
	IconPencil  Icon = "4 20 5 15 16 4 20 8 9 19 4 20; 13 7 17 11"
)

// distance returns how far a pixel of the icon, drawn at a size, lies outside its strokes.
func (i Icon) distance(size float64) func(x, y float64) float64 {
	const grid, strokeRadius = 24, 1.05
	var strokes [][]float64
	for stroke := range strings.SplitSeq(string(i), ";") {
		var numbers []float64
		for field := range strings.FieldsSeq(strings.TrimLeft(stroke, " o")) {
			numbers = append(numbers, must(strconv.ParseFloat(field, 64))*size/grid)
		}
		strokes = append(strokes, numbers)
	}
	return func(x, y float64) float64 {
		nearest := size
		for _, s := range strokes {
			if len(s) == 3 {
				nearest = min(nearest, math.Abs(math.Hypot(x-s[0], y-s[1])-s[2]))
			}
			for ; len(s) >= 4; s = s[2:] {
				px, py, dx, dy := x-s[0], y-s[1], s[2]-s[0], s[3]-s[1]
				along := clamp((px*dx+py*dy)/(dx*dx+dy*dy), 0, 1)
				nearest = min(nearest, math.Hypot(px-along*dx, py-along*dy))
			}
		}
		return nearest - strokeRadius*size/grid
	}
}
