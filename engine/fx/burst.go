package fx

import (
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/random"
)

// Kind is the look of a burst.
type Kind uint8

// The kinds of burst. They are stored in saves, so new ones go at the end.
const (
	none     Kind = iota
	Sparks        // a few quick specks, for a light hit
	Debris        // chips that fly out and fall
	Dust          // a slow, small cloud
	Splash        // drops thrown upwards
	Ring          // one widening circle
	Confetti      // a wide, slow shower in many colours, whatever the ramp
	Blast         // a fireball about 30 pixels across
	BigBlast      // and one of about 60
	kinds
)

// style is how a kind of burst moves. Lengths are in pixels.
type style struct {
	ticks     int
	particles int
	reach     int // of the fastest particle
	size      int // of a fresh one
	lift      int // how far the whole burst is thrown up
	fall      int // and how far it has dropped by the end
	puffs     int // discs of fire
	ring      bool
}

var styles = [kinds]style{
	Sparks:   {ticks: 12, particles: 6, reach: 13, size: 2},
	Debris:   {ticks: 32, particles: 10, reach: 22, size: 3, lift: 6, fall: 30},
	Dust:     {ticks: 24, particles: 7, reach: 9, size: 2, lift: 3},
	Splash:   {ticks: 30, particles: 12, reach: 13, size: 2, lift: 22, fall: 24},
	Ring:     {ticks: 16, reach: 22, ring: true},
	Confetti: {ticks: 90, particles: 36, reach: 70, size: 3, lift: 40, fall: 80},
	Blast:    {ticks: 24, particles: 8, reach: 26, size: 2, puffs: 5},
	BigBlast: {ticks: 36, particles: 14, reach: 52, size: 3, fall: 6, puffs: 8, ring: true},
}

var confettiRamps = [...]gfx.Ramp{gfx.Ruby, gfx.Amber, gfx.Leaf, gfx.Sky, gfx.Violet}

func (k Kind) style() *style { return &styles[k%kinds] }

func (b *Burst) draw(c *gfx.Canvas, layout gfx.Layout) {
	style := b.Kind.style()
	chance := random.New(uint64(b.Seed))
	if c.Panel() {
		b.drawGlow(c, layout)
		return
	}
	if style.ring && int(b.Age) < styles[Ring].ticks {
		radius := (easeOut(int(b.Age)+1, styles[Ring].ticks) * fixed.Num(style.reach)).Round()
		c.Circle(layout.X(int(b.X)), layout.Y(int(b.Y)), radius, b.Ramp.FromTop(int(b.Age)/4))
	}
	for i := range style.puffs {
		b.drawPuff(c, layout, style.puffs-1-i, &chance)
	}
	for i := range style.particles {
		b.drawParticle(c, layout, i, &chance)
	}
}

// drawGlow is a burst on a panel: a dim, brief ring, which cannot be taken for
// a ball or a bullet. The small kinds show nothing.
func (b *Burst) drawGlow(c *gfx.Canvas, layout gfx.Layout) {
	const leastReach = 20
	style := b.Kind.style()
	span := min(style.ticks/2, 18)
	if age := int(b.Age); style.reach >= leastReach && age < span {
		radius := layout.Len(style.reach * (age + 1) / (2 * span))
		c.Circle(layout.X(int(b.X)), layout.Y(int(b.Y)), radius, b.Ramp.Shade(2-3*age/span))
	}
}

func (b *Burst) drawParticle(c *gfx.Canvas, layout gfx.Layout, n int, chance *random.Source) {
	style, age := b.Kind.style(), int(b.Age)
	// Each keeps to its own slice of the circle, so that no burst is lopsided.
	heading := fixed.Turns(n, style.particles) + chance.Angle()/fixed.Angle(style.particles)
	reach := style.reach * chance.Between(35, 100) / 100
	span := style.ticks * chance.Between(65, 100) / 100
	if age >= span {
		return
	}
	spread, time := easeOut(age+1, style.ticks), fixed.Ratio(age, style.ticks)
	at := fixed.Pt(b.X, b.Y).Add(heading.Vec(spread * fixed.Num(reach)))
	at.Y += time.Mul(time)*fixed.Num(style.fall) - spread*fixed.Num(style.lift)
	ramp := b.Ramp
	if b.Kind == Confetti {
		ramp = confettiRamps[n%len(confettiRamps)]
	}
	x, y := layout.At(at)
	size := style.size - age*style.size/span
	c.Fill(x, y, size, size, ramp.FromTop(1+3*age/span))
}

// drawPuff draws one disc of a fireball, which swells, cools and shrinks. Puff
// 0 is the big one in the middle.
func (b *Burst) drawPuff(c *gfx.Canvas, layout gfx.Layout, n int, chance *random.Source) {
	const flashTicks = 3
	style := b.Kind.style()
	span := style.ticks * 2 / 3
	heading, age := fixed.Turns(n, style.puffs-1)+chance.Angle()/4, int(b.Age)
	largest, distance := style.reach*2/5, 0
	if n > 0 {
		age -= chance.Below(style.ticks - span)
		largest, distance = style.reach*chance.Between(18, 30)/100, style.reach*chance.Between(30, 50)/100
	}
	if age < 0 || age >= span {
		return
	}
	x, y := layout.At(fixed.Pt(b.X, b.Y).Add(heading.Vec(easeOut(age+2, span+2) * fixed.Num(distance))))
	// The radius follows a sine from a sixth of a turn to a half.
	radius := (fixed.Degrees(60+120*age/span).Sin() * fixed.Num(largest)).Round()
	cooled := age * (b.Ramp.Len() - 1) / span
	heart := b.Ramp.FromTop(cooled - 1)
	if age < flashTicks && !c.NoFlash {
		heart = gfx.White
	}
	c.Disc(x, y, radius, b.Ramp.FromTop(cooled+2))
	c.Disc(x-radius/6, y-radius/6, radius*3/4, b.Ramp.FromTop(cooled+1))
	c.Disc(x-radius/4, y-radius/4, radius/2, heart)
}
