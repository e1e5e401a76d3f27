package golf

import (
	"sync"

	assets "scanline/assets/golf"
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/lines"
	"scanline/games/golf/course"
	"scanline/games/golf/physics"
	"scanline/games/golf/scene"
	"scanline/games/golf/solver"
)

var levelFormat = &engine.LevelFormat{
	Noun: "hole", SetNoun: "course",
	Builtin: sync.OnceValue(builtinCourses),
	Read:    readCourse,
}

func builtinCourses() (files []engine.LevelFile) {
	for _, name := range []string{"clover-park", "frost-harbour", "ember-keep"} {
		text, err := assets.Courses.ReadFile("courses/" + name + ".txt")
		if err != nil {
			panic(err)
		}
		files = append(files, engine.LevelFile{Name: name, Text: text})
	}
	return files
}

// levels is a course as the engine sees it.
type levels struct {
	*course.Course
	file string
}

func readCourse(file engine.LevelFile) (engine.Levels, error) {
	parsed, err := course.Parse(file.Name, file.Text)
	if err != nil {
		return nil, err
	}
	return levels{parsed, file.Name}, nil
}

func (l levels) Len() int              { return len(l.Holes) }
func (l levels) Title(hole int) string { return l.Holes[hole].Name }
func (l levels) Warnings() []error     { return nil }

func (l levels) Facts() map[string]int {
	par := 0
	for _, hole := range l.Holes {
		par += hole.Par
	}
	return map[string]int{"par": par}
}

func (l levels) Preview(hole int, c *gfx.Canvas) {
	view := scene.ViewOf(c)
	scene.New().Draw(view, l.Holes[hole], scene.Moment{})
	view.Plot(l.Holes[hole].Tee, gfx.White)
}

// Check proves that a hole can be finished, and in par by an unsteady hand.
func (l levels) Check(index int) error {
	hole, tuning := l.Holes[index], physics.Standard()
	start, name := lines.Line{File: l.file, Number: hole.Line}, lines.Quote(hole.Name)
	if hole.DistanceToCup(hole.Tee) == course.Unreachable {
		return start.Errorf("hole %s cannot be finished: no way leads from the tee to the cup", name)
	}
	switch proof := solver.Prove(physics.World{Hole: hole, Tuning: &tuning}, solver.Thorough, solver.GiveUp); {
	case proof.Perfect() == solver.GiveUp:
		return start.Errorf("hole %s cannot be finished: the solver gave up after %d strokes", name, solver.GiveUp)
	case proof.Worst() == solver.GiveUp:
		return start.Errorf("hole %s needs more precision than a person has: widen its narrowest part", name)
	case proof.Worst() > hole.Par:
		return start.Errorf("hole %s has par %d, but took %d strokes: raise the par or ease the hole", name, hole.Par, proof.Worst())
	}
	return nil
}
