// Package waves reads the text that describes a campaign: its flight paths,
// and each stage's scene, terrain, formations and boss.
package waves

import "scanline/engine/lines"

// The field that a stage is flown in, in pixels.
const (
	FieldWidth  = 320
	FieldHeight = 216
)

// Set is a campaign. It does not change once it has been read.
type Set struct {
	Stages []Stage
}

// Stage is a timetable of waves that ends with a boss.
type Stage struct {
	Name           string
	Line           lines.Line // where it begins
	Scene          Scene
	Floor, Ceiling Profile
	Waves          []Wave // in order of time
	Boss           Boss
	BossAt         int32 // ticks from the stage's start
}

// Wave is a formation: enemies of one kind that take one path in turn.
type Wave struct {
	At     int32 // ticks from the stage's start
	Enemy  Enemy
	Count  int
	Path   Path
	Y      int   // the row at which the first one enters
	Step   int   // rows from each one's entry to the next
	Gap    int32 // ticks from each one to the next
	Flip   bool  // the path is upside down
	Mirror bool  // each one has a twin, reflected in the middle row
	Behind bool  // they enter from the left, after a warning
	Drop   Item  // left by the last one, if all are destroyed
}

// Size is the number of enemies in the formation, twins included.
func (w *Wave) Size() int {
	if w.Mirror {
		return 2 * w.Count
	}
	return w.Count
}
