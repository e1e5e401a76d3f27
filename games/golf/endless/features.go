package endless

import (
	"image"
	"slices"

	"scanline/games/golf/course"
)

// site is a stretch of fairway between two cells.
type site struct {
	middle, way, side image.Point // side is one of the two directions across it
}

// at spells the point so far along the site and so far to its side.
func (s site) at(along, aside int) string {
	return spell(s.middle.Add(s.way.Mul(along)).Add(s.side.Mul(aside)))
}

func (s site) box(halfLength, from, to int) string {
	return "box " + s.at(-halfLength, from) + " " + s.at(halfLength, to)
}

func compass(way image.Point) string {
	return [...]string{"right", "down", "left", "up"}[slices.Index(steps, way)]
}

type feature func(d *drafter, s site)

func bunker(d *drafter, s site) { d.line("sand %s round 9", s.box(18, 0, halfWidth-4)) }
func pool(d *drafter, s site)   { d.line("water %s round 8", s.box(15, 4, halfWidth)) }
func rink(d *drafter, s site)   { d.line("ice %s", s.box(22, -halfWidth, halfWidth)) }
func hump(d *drafter, s site)   { d.line("hill %s 18", s.at(0, 3)) }
func bumper(d *drafter, s site) { d.line("bumper %s 7", s.at(0, 11)) }
func mill(d *drafter, s site)   { d.line("windmill %s 24 two", s.at(0, 8)) }

func posts(d *drafter, s site) {
	d.line("post %s 5", s.at(-12, 10))
	d.line("post %s 5", s.at(12, -10))
}

func camber(d *drafter, s site) {
	d.line("slope %s %s", compass(s.side), s.box(18, -halfWidth, halfWidth))
}

func climb(d *drafter, s site) {
	d.line("slope %s %s", compass(s.way.Mul(-1)), s.box(15, -halfWidth, halfWidth))
}

func booster(d *drafter, s site) { d.line("booster %s %s", compass(s.way), s.box(14, -9, 9)) }

func gate(d *drafter, s site) {
	d.line("gate %s %s %s", compass(s.way), s.at(0, -halfWidth), s.at(0, halfWidth))
}

func crossing(d *drafter, s site) {
	d.line("water %s", s.box(13, -halfWidth, halfWidth))
	d.line("bridge %s", s.box(16, -10, 12))
}

func slider(d *drafter, s site) {
	d.line("slider %s %s by %s", s.at(0, -15), s.at(0, -9), spell(s.side.Mul(24)))
}

var features = [...][]feature{
	course.Park:  {bunker, pool, hump, posts, camber, bumper, booster, crossing},
	course.Frost: {rink, pool, posts, camber, climb, gate, slider, crossing, booster},
	course.Keep:  {pool, bumper, mill, slider, crossing, climb, bunker, gate, hump},
}

// furnish puts different features on some of a route's stretches.
func (d *drafter) furnish(route []image.Point, count int) {
	unused := slices.Clone(features[d.look])
	for i := 1; i < len(route); i++ {
		if d.chance.Below(len(route)-i) >= count {
			continue
		}
		count--
		way := heading(route[i-1], route[i])
		s := site{middle: route[i-1].Add(route[i]).Div(2), way: way, side: right(way).Mul(1 - 2*d.chance.Below(2))}
		chosen := d.chance.Below(len(unused))
		unused[chosen](d, s)
		unused = slices.Delete(unused, chosen, chosen+1)
	}
}
