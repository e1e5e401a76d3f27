package arcade

import (
	"scanline/engine/gfx"
	"scanline/games/pong/court"
)

// character is how an opponent looks and talks. How it plays is in court.Tuning.
type character struct {
	name, habit           string
	greeting, gloat, moan string
	home                  gfx.Ramp // the colour of its court
}

var cast = [court.OpponentCount]character{
	{
		name: "MOSS", habit: "Never sees a rebound coming", home: gfx.Leaf,
		greeting: "No hurry. The ball always comes back.",
		gloat:    "Slow and steady, as I keep saying.",
		moan:     "Oh. Was that the ball?",
	},
	{
		name: "PIP", habit: "Forgets to go back to the middle", home: gfx.Sky,
		greeting: "I practised all morning! Nearly!",
		gloat:    "I won? I won! Did everyone see?",
		moan:     "But I was right there a second ago!",
	},
	{
		name: "VIX", habit: "Banks every shot off a rail", home: gfx.Teal,
		greeting: "Straight lines are for amateurs.",
		gloat:    "It's all a matter of angles.",
		moan:     "Someone has moved the rails.",
	},
	{
		name: "TWIRL", habit: "Bends the ball with spin", home: gfx.Violet,
		greeting: "Watch closely, darling. It won't help.",
		gloat:    "Thank you! Eight bows, I think.",
		moan:     "I am tied in knots.",
	},
	{
		name: "BRUNO", habit: "Smashes whenever he can", home: gfx.Wood,
		greeting: "You just had to wear red.",
		gloat:    "Next time bring a thicker bat.",
		moan:     "I hit it as hard as I could...",
	},
	{
		name: "ZERO", habit: "Aims wherever you are not", home: gfx.Slate,
		greeting: "I am named after your final score.",
		gloat:    "Result as forecast.",
		moan:     "Does not compute. Well played.",
	},
}

// mood is a frame of a portrait.
type mood int

const (
	calm mood = iota
	glad
	sore
)

var (
	sideNames = [2]string{"RED", "BLUE"}
	sideRamps = [2]gfx.Ramp{gfx.Ruby, gfx.Sky}
)

// powerLooks are in the order of court.Power.
var powerLooks = [court.PowerCount]struct {
	name string
	ramp gfx.Ramp
}{
	{"GROW", gfx.Leaf}, {"SHRINK", gfx.Pink}, {"CHILL", gfx.Teal}, {"FIRE", gfx.Amber},
	{"WEAVE", gfx.Violet}, {"SHIELD", gfx.Sky}, {"SPLIT", gfx.Ruby},
}

// arenaRamps colour the floors. The open court takes its opponent's colour instead.
var arenaRamps = [court.ArenaCount]gfx.Ramp{gfx.Sky, gfx.Violet, gfx.Wood, gfx.Slate, gfx.Teal, gfx.Leaf}
