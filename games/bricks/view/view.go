// Package view draws the brick breaker's arcade mode, on the screen and on panels.
package view

import (
	"scanline/engine/gfx"
	"scanline/games/bricks/level"
	"scanline/games/bricks/rules"
)

const (
	blinkTicks   = 8
	expiryTicks  = 90  // for which an effect blinks before it ends
	captionTicks = 100 // for which the HUD names a drop
)

// View draws one game.
type View struct {
	game *rules.Game
	art  *art
	// scene is the backdrop with the bricks on it, as sceneKey describes them.
	scene    *gfx.Canvas
	sceneKey sceneKey
}

// New returns the view of a game.
func New(game *rules.Game) *View {
	return &View{game: game, art: loadArt(), scene: gfx.NewCanvas(gfx.Width, gfx.Height)}
}

// Draw paints the game.
func (v *View) Draw(c *gfx.Canvas) {
	v.DrawField(c)
	if c.Panel() {
		v.drawPanelBanner(c)
	} else {
		v.drawBanner(c)
	}
	// A wall is new to the eye after a level or, for players in turn, after a miss.
	if g := v.game; g.Phase == rules.Playing && g.PhaseAge < g.Tick && (g.InTurn || !g.Board().Flawed) {
		c.Blind(int(g.PhaseAge))
	}
}

// DrawField paints the game without the banners that cover it between rallies.
func (v *View) DrawField(c *gfx.Canvas) {
	if c.Panel() {
		v.drawPanel(c)
		return
	}
	origin := c.Origin
	c.Origin = origin.Add(v.game.Effects.Offset(c))
	v.drawScene(c)
	v.drawEnemies(c)
	v.drawBoss(c)
	v.game.Effects.Draw(c, c.Layout())
	v.drawFloor(c)
	v.drawCapsules(c)
	v.drawPaddles(c)
	v.drawMissiles(c)
	v.drawBalls(c)
	c.Origin = origin
	v.drawHUD(c)
}

// beat counts periods of some ticks, for animation.
func (v *View) beat(period int) int { return int(v.game.Tick) / period }

// blink is true half the time, or always for a player who wants no flashing.
func (v *View) blink(c *gfx.Canvas) bool { return c.NoFlash || v.beat(blinkTicks)%2 == 0 }

// shows reports whether to draw an effect, which blinks as it runs out.
func (v *View) shows(c *gfx.Canvas, effect level.Drop) bool {
	left := v.game.Timers[effect]
	return left > expiryTicks || left > 0 && v.blink(c)
}

// caught returns the drop that the HUD should name, or NoDrop.
func (v *View) caught() level.Drop {
	if v.game.Tick-v.game.CaughtAt > captionTicks {
		return level.NoDrop
	}
	return v.game.Caught
}

// timeLeft scales an effect's timer to a bar of some length.
func (v *View) timeLeft(effect level.Drop, length int) int {
	left, full := int(v.game.Timers[effect]), max(1, int(v.game.Duration(effect)))
	return min(length, (left*length+full-1)/full)
}

// paddlesShow is false while a lost paddle is in pieces.
func (v *View) paddlesShow() bool {
	return v.game.Phase == rules.Playing || v.game.Phase == rules.Cleared
}

// bossShows stays true while a beaten boss burns.
func (v *View) bossShows() bool {
	boss := &v.game.Board().Boss
	return boss.Health > 0 || boss.Present() && v.game.Phase == rules.Cleared && v.game.PhaseAge < rules.BossFallTicks
}
