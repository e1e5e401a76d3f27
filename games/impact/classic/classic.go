// Package classic is the original Space Impact: one endless run on a 64x64
// panel in eight colours. All its lengths are in LEDs.
package classic

import (
	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/random"
)

// Mode is the original's entry in the menu.
var Mode = &engine.Mode{
	Name:       "classic",
	Title:      "Original",
	Blurb:      "The LED panel game: tilt, fire, and last as long as your energy does.",
	MaxPlayers: 1,
	Controls: []engine.Control{
		{Buttons: "↑↓", Does: "Move"}, {Buttons: "A", Does: "Fire"}, {Buttons: "B", Does: "Super-weapon"},
	},
	Splash: drawSplash,
	Rules:  1,
	New:    newGame,
}

// State is all that changes in play. An unused slot of any array is all zero.
type State struct {
	Random  random.Source
	Buttons input.Edges
	Tick    int32
	Score   int32
	Energy  int16
	Bosses  int16 // destroyed

	ShipY    int16
	Tilt     int8  // the stick reading that last placed the ship
	Hurt     uint8 // ticks for which the ship shows damage
	Recharge int16 // ticks until the super-weapon is ready
	NextIn   int16 // ticks until the next enemy

	Enemies    [10]Enemy
	Boss       Enemy
	Shots      [8]Bullet
	Super      Bullet
	Bullets    [32]Bullet
	Explosions [8]Explosion
}

// Kind is a kind of enemy.
type Kind uint8

const (
	nobody Kind = iota
	fighter
	raider
	ufo
	boss
)

// Enemy is placed by its middle.
type Enemy struct {
	Kind   Kind
	X, Y   int16
	Climb  int8 // -1 or 1, for those that move up and down
	Health int8
	Age    int32
}

// Bullet flies level: to the right if it is the ship's, to the left if not.
type Bullet struct {
	Live bool
	X, Y int16
}

// Explosion marks where an enemy was hit.
type Explosion struct {
	X, Y int16
	Left uint8 // ticks
}

type game struct {
	s     State
	cues  *engine.Cues
	art   *art
	panel *gfx.Canvas // where each picture is drawn before it is fitted to the view
}

func newGame(setup engine.Setup) engine.Game {
	return &game{
		s:     State{Random: random.New(setup.Seed), Energy: fullEnergy, ShipY: middleRow, NextIn: firstEnemyTicks},
		art:   loadArt(),
		panel: gfx.NewCanvas(side, side),
	}
}

func (g *game) State() any { return &g.s }

func (g *game) Status() engine.Status {
	status := engine.Status{Over: g.s.Energy == 0, Players: 1, Level: 1}
	status.Score[0] = g.s.Score
	if !status.Over {
		status.Music = g.art.tune
	}
	return status
}

func (g *game) Trace() any {
	enemies := 0
	for _, e := range g.s.Enemies {
		if e.Kind != nobody {
			enemies++
		}
	}
	return struct {
		Energy  int16 `json:"energy"`
		Score   int32 `json:"score"`
		ShipY   int16 `json:"ship_y"`
		Enemies int   `json:"enemies"`
		Boss    bool  `json:"boss"`
	}{g.s.Energy, g.s.Score, g.s.ShipY, enemies, g.s.Boss.Kind != nobody}
}
