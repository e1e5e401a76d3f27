// Package endless deals holes from a seed. It writes each in the course format,
// and keeps it only if the solver proves it playable, which also sets its par.
package endless

import (
	"fmt"
	"strings"

	"scanline/engine/random"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
	"scanline/games/golf/solver"
)

// Holes is the length of a round. It passes through the three looks.
const Holes = 9

// mostStrokes is the worst proof that a hole is kept with. Par allows one more.
const mostStrokes = 3

// Deal returns the course of a seed, as text.
func Deal(seed uint64) []byte {
	tuning, chance := physics.Standard(), random.New(seed)
	heading := fmt.Sprintf("golf %d\ncourse Endless Links\n", course.Version)
	round := []byte(heading)
	for dealt := 0; dealt < Holes; {
		hole := draft(&chance, dealt)
		parsed, err := course.Parse("endless", []byte(heading+hole+"par 1"))
		if err != nil { // a feature has crowded the tee or the cup
			continue
		}
		proof := solver.Prove(physics.World{Hole: parsed.Holes[0], Tuning: &tuning}, solver.Quick, mostStrokes+1)
		if proof.Worst() <= mostStrokes {
			round = fmt.Appendf(round, "%spar %d\n", hole, proof.Worst()+1)
			dealt++
		}
	}
	return round
}

// drafter writes one hole.
type drafter struct {
	strings.Builder
	chance *random.Source
	look   course.Look
}

func (d *drafter) line(format string, args ...any) { fmt.Fprintf(d, format+"\n", args...) }

func pick[T any](chance *random.Source, from []T) T { return from[chance.Below(len(from))] }

// names has each look's first words, and places a last word for each hole of a round.
var (
	names = [...][]string{
		course.Park:  {"Daisy", "Badger", "Willow", "Bramble", "Robin", "Acorn", "Honey", "Foxglove"},
		course.Frost: {"Polar", "Walrus", "Icicle", "Blizzard", "Puffin", "Aurora", "Glacier", "Mitten"},
		course.Keep:  {"Goblin", "Cinder", "Raven", "Iron", "Wyvern", "Jester", "Candle", "Brimstone"},
	}
	places = [Holes]string{"Lane", "Walk", "Corner", "Run", "Pass", "Bend", "Gallery", "Passage", "Reach"}
)

// draft returns a hole, but for its par. Later ones are longer and busier.
func draft(chance *random.Source, index int) string {
	d := &drafter{chance: chance, look: course.Look(index * len(names) / Holes)}
	d.line("look %s", course.LookNames[d.look])
	d.line("hole %s %s", pick(chance, names[d.look]), places[index])
	route := walk(chance, 4+index/3+chance.Below(2))
	d.fairway(route)
	d.furnish(route, 2+index/3)
	return d.String()
}
