package arcade

import (
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/input"
	"scanline/engine/random"
	"scanline/games/impact/waves"
)

// State is all that changes during a game. Places are in field pixels, and
// times in ticks. An unused slot of any array is all zero.
type State struct {
	Random  random.Source
	Effects fx.Effects

	Rules      Rules
	Difficulty Difficulty
	Phase      Phase
	Timer      int32 // ticks in this phase
	Freeze     uint8 // ticks for which the action stands still
	Continues  int8  // left, shared by both ships
	Feats      Feats

	First    int16 // the stage at which the game began
	Stage    int16 // index in the set
	Cleared  int16 // stages so far
	Scroll   int32 // pixels flown in this stage, one a tick
	NextWave int16
	// Player 1's score when this stage began, and what the last one cleared added to it.
	OpeningScore, StageScore int32

	Ships   [2]Ship
	Shots   [64]Shot
	Squads  [12]Squad
	Enemies [64]Enemy
	Bullets [160]Bullet
	Rays    [8]Ray
	Pickups [8]Pickup
	Boss    Boss
}

// Rules say which stages are flown.
type Rules uint8

// The rules of the three modes.
const (
	Campaign Rules = iota
	Practice
	Endless
)

// Phase is the part of a stage that is going on.
type Phase uint8

const (
	phaseWaves Phase = iota
	phaseWarning
	phaseBoss
	phaseWreck // the boss blows up
	phaseTally
	phaseEnding
	phaseWon
	phaseLost
)

// Feats is a set of the game's goals.
type Feats uint8

const (
	featThreeBosses Feats = 1 << iota
	featCampaign
	featUntouched
)

// Body is where something is, and how far it moved on the last tick.
type Body struct{ Pos, Vel fixed.Vec }

func (b *Body) advance() { b.Pos = b.Pos.Add(b.Vel) }

func (b *Body) moveTo(pos fixed.Vec) { b.Pos, b.Vel = pos, pos.Sub(b.Pos) }

// Ship is one player.
type Ship struct {
	Body
	Status  Status
	Buttons input.Edges
	Timer   int16 // down: ticks left to continue; flying: ticks of protection
	Energy  int16
	Shield  uint8 // hits that it will still take
	Gun     uint8 // index in guns
	Reload  uint8
	Special waves.Item
	Ammo    uint8
	Beam    uint8 // ticks for which the beam still burns

	Score      int32
	Chain      int16 // kills in quick succession
	ChainTimer int16
	Hits       int16 // taken in this stage
	Late       bool  // it missed the start of this stage
	Bonus      Bonus // for the stage just cleared
}

// Bonus is what a ship earns at the end of a stage.
type Bonus struct{ Speed, Energy, NoHit int32 }

// Status says whether a ship is in the game.
type Status uint8

const (
	absent Status = iota
	flying
	down // waiting for its player to continue
	out
)

// Shot is anything that a ship has fired.
type Shot struct {
	Body
	Kind   ShotKind
	Seat   uint8
	Damage int16
	Age    int16
}

// ShotKind tells the gun's shots from the special weapons'.
type ShotKind uint8

const (
	noShot ShotKind = iota
	shotBolt
	shotMissile
	shotWall
)

// Squad is a wave in flight.
type Squad struct {
	Active      bool
	Stage, Wave int16 // where the set describes it
	Wait        int32 // ticks until the next member enters
	Launched    uint8
	Alive       uint8
	Destroyed   uint8
}

// Enemy is anything hostile but a boss, a bullet or a ray.
type Enemy struct {
	Body
	Kind   waves.Enemy
	Squad  uint8 // index + 1, or zero for one that another enemy launched
	Member uint8 // place in its squad
	// Entry is where its path begins, and Travel how far along it has come.
	Entry   fixed.Vec
	Travel  fixed.Num
	Flipped bool // upside down: its path, or its feet
	Act     Act
	Timer   int32 // ticks in this act
	Age     int32
	Health  int16
	Flash   uint8
}

// Act is a step in an enemy's behaviour.
type Act uint8

const (
	arriving Act = iota
	waiting
	attacking
	leaving
)

// Bullet is an enemy's shot.
type Bullet struct {
	Body
	Kind BulletKind
}

// BulletKind is how a bullet flies.
type BulletKind uint8

const (
	noBullet BulletKind = iota
	bulletPlain
	bulletFalling
	bulletBouncing // off the floor and the ceiling
)

// Ray is a line of danger: first a warning, then, unless it only marks the
// course of a charge, an enemy's beam.
type Ray struct {
	From, Dir  fixed.Vec
	Reach      uint8 // pixels to either side of the line
	Warn, Burn int16 // ticks left of each
	Owner      uint8 // enemy index + 1, or zero for the boss
}

// Pickup is an item adrift.
type Pickup struct {
	Body
	Item waves.Item
}

// Boss is the stage's last enemy.
type Boss struct {
	Body
	Kind         waves.Boss
	Health, Full int32
	Phase        uint8 // 0 to 2, by thirds of its health
	Clock        int32 // ticks in this phase; negative before it attacks
	Age          int32
	Sway         fixed.Angle // how far round its pattern of movement it is
	Open         bool        // the weak point is exposed
	Veil         uint8       // ticks for which it is not solid
	Flash        uint8
	Limbs        [maxLimbs]Limb
}

const maxLimbs = 15

// Limb is a part of a boss that moves by itself.
type Limb struct {
	Body
	Health int16
	Flash  uint8
}

// vacancy returns the first unused slot, or nil if all are taken.
func vacancy[T comparable](slots []T) *T {
	var unused T
	for i := range slots {
		if slots[i] == unused {
			return &slots[i]
		}
	}
	return nil
}

func occupied[T comparable](slots []T) (count int) {
	var unused T
	for i := range slots {
		if slots[i] != unused {
			count++
		}
	}
	return count
}

// countDown takes a tick off a timer that stops at zero.
func countDown[T fixed.Integer](timer *T) {
	if *timer > 0 {
		*timer--
	}
}
