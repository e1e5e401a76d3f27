package arcade

import (
	"scanline/engine/fixed"
	"scanline/games/impact/waves"
)

const (
	px     = fixed.One
	width  = waves.FieldWidth * px
	height = waves.FieldHeight * px
	middle = height / 2

	scrollSpeed = px // of the terrain, each tick
)

func (g *game) stage() *waves.Stage { return &g.set.Stages[g.Stage] }

// corridor returns the ceiling and the floor as they will be at a column some ticks from now.
func (g *game) corridor(x fixed.Num, ticks int) (top, bottom fixed.Num) {
	stage, along := g.stage(), int(g.Scroll)+ticks+x.Floor()
	return fixed.FromInt(stage.Depth(stage.Ceiling, along)), height - fixed.FromInt(stage.Depth(stage.Floor, along))
}

// clearOfTerrain moves a point up or down until it has a margin from floor and ceiling.
func (g *game) clearOfTerrain(p fixed.Vec, margin fixed.Num) fixed.Vec {
	top, bottom := g.corridor(p.X, 0)
	return fixed.Vec{X: p.X, Y: fixed.Clamp(p.Y, top+margin, bottom-margin)}
}

// solid reports whether a point is in the terrain, or above or below the field.
func (g *game) solid(p fixed.Vec) bool {
	top, bottom := g.corridor(p.X, 0)
	return p.Y < top || p.Y > bottom
}

// inField reports whether a point is in the field widened by a margin.
func inField(p fixed.Vec, margin fixed.Num) bool {
	return p.X >= -margin && p.X < width+margin && p.Y >= -margin && p.Y < height+margin
}

// nearestShip returns where the closest ship is. With none flying it is the left edge.
func (g *game) nearestShip(to fixed.Vec) fixed.Vec {
	nearest, found := fixed.Vec{X: -width, Y: middle}, false
	for i := range g.Ships {
		ship := &g.Ships[i]
		if ship.Status == flying && (!found || ship.Pos.Sub(to).LenSquared() < nearest.Sub(to).LenSquared()) {
			nearest, found = ship.Pos, true
		}
	}
	return nearest
}

// bearing returns the direction from a point to the closest ship.
func (g *game) bearing(from fixed.Vec) fixed.Angle { return g.nearestShip(from).Sub(from).Angle() }
