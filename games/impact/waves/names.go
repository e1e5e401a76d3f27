package waves

// Enemy is a kind of enemy.
type Enemy uint8

// The enemies. Zero marks an empty slot in a game's state.
const (
	NoEnemy Enemy = iota
	Dart
	Wasp
	Saucer
	Lancer
	Mine
	Turret
	Rock
	Pebble
	Jelly
	Seeker
	Bomber
	Crab
	Prism
	Carrier
	Eel
	Ghost
	Hopper
	Spinner
	Stalker
	Pod
	EnemyKinds
)

// EnemyNames spell the enemies in wave files and sprite sheets.
var EnemyNames = [EnemyKinds]string{
	Dart: "dart", Wasp: "wasp", Saucer: "saucer", Lancer: "lancer", Mine: "mine",
	Turret: "turret", Rock: "rock", Pebble: "pebble", Jelly: "jelly", Seeker: "seeker",
	Bomber: "bomber", Crab: "crab", Prism: "prism", Carrier: "carrier", Eel: "eel",
	Ghost: "ghost", Hopper: "hopper", Spinner: "spinner", Stalker: "stalker", Pod: "pod",
}

// Boss is one of the bosses.
type Boss uint8

// The bosses.
const (
	NoBoss Boss = iota
	Warden
	Grinder
	Medusa
	Strider
	Wyrm
	Shard
	Queen
	Overmind
	BossKinds
)

// BossNames spell the bosses in wave files and sprite sheets.
var BossNames = [BossKinds]string{
	Warden: "warden", Grinder: "grinder", Medusa: "medusa", Strider: "strider",
	Wyrm: "wyrm", Shard: "shard", Queen: "queen", Overmind: "overmind",
}

// Scene is a backdrop, with its style of terrain and its tune.
type Scene uint8

// The scenes.
const (
	Orbit Scene = iota
	Belt
	Ocean
	City
	Magma
	Frost
	Hive
	Core
	SceneKinds
)

// SceneNames spell the scenes in wave files, sprite sheets and tunes.
var SceneNames = [SceneKinds]string{"orbit", "belt", "ocean", "city", "magma", "frost", "hive", "core"}

// Built reports whether the scene's terrain rises in steps rather than slopes.
func (s Scene) Built() bool { return s == Orbit || s == City || s == Core }

// Item is what a pickup holds.
type Item uint8

// The items. The last three are the special weapons.
const (
	NoItem Item = iota
	Gun
	Energy
	Shield
	Missile
	Beam
	Wall
	ItemKinds
)

// ItemNames spell the items in wave files and sprite sheets.
var ItemNames = [ItemKinds]string{
	Gun: "gun", Energy: "energy", Shield: "shield", Missile: "missile", Beam: "beam", Wall: "wall",
}
