package shell

import (
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
)

const (
	// demoLead skips a game's opening banner, in a few quick ticks of the shell.
	demoLead      = 6 * engine.TicksPerSecond
	demoLeadSpeed = 60
	// demoLevels is how far into a game a demo may begin without spoiling it.
	demoLevels = 4
)

// demo is a game that a bot plays for show.
type demo struct {
	entry *engine.Entry
	// broken stops a demo that has crashed from doing so again.
	broken bool

	run   *engine.Run
	bots  engine.Bots
	plays int
	ticks int
	frame input.Frame
	cues  engine.Cues
}

// ready reports whether the demo is past its opening.
func (d *demo) ready() bool { return d.broken || d.ticks >= demoLead }

func (d *demo) update() {
	if d.broken {
		return
	}
	steps := demoLeadSpeed
	if d.ready() {
		steps = 1
	}
	d.broken = true // and stays so, if the game panics
	if d.run == nil || d.run.Status().Over {
		d.restart()
	}
	for range steps {
		d.frame, d.cues = d.bots.Play(), engine.Cues{}
		d.run.Step(&d.frame, &d.cues)
		d.ticks++
	}
	d.broken = false
}

func (d *demo) restart() {
	plan := engine.Plan{Seed: uint64(d.plays) + 1}
	if d.run != nil {
		plan.Level = 1 + d.plays%min(demoLevels, d.run.LevelCount())
	}
	run, err := d.entry.Start(plan)
	if err != nil {
		panic(err) // a game that cannot start with its own defaults
	}
	d.run, d.bots, d.ticks = run, run.Bots(), 0
	d.plays++
}

func (d *demo) draw(c *gfx.Canvas) {
	if d.run != nil && !d.broken {
		d.broken = true
		d.run.Draw(c)
		d.broken = false
		c.Reset()
	}
}
