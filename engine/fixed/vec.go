package fixed

// Vec is a point or a direction, with y downwards.
type Vec struct{ X, Y Num }

// Pt makes a Vec from whole numbers.
func Pt[T Integer](x, y T) Vec { return Vec{FromInt(x), FromInt(y)} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Neg returns v reversed.
func (v Vec) Neg() Vec { return Vec{-v.X, -v.Y} }

// Scale returns v times k.
func (v Vec) Scale(k Num) Vec { return Vec{v.X.Mul(k), v.Y.Mul(k)} }

// Perp returns v turned a quarter clockwise on the screen.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Dot returns the dot product. It overflows past 32767, so keep one side short.
func (v Vec) Dot(w Vec) Num {
	return Num((int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y)) / int64(One))
}

// Cross is positive when w points clockwise of v on the screen. It overflows as Dot does.
func (v Vec) Cross(w Vec) Num { return v.Perp().Dot(w) }

// LenSquared returns the squared length with 32 fractional bits, which cannot overflow.
func (v Vec) LenSquared() int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }

// Len returns the length.
func (v Vec) Len() Num { return Root(v.LenSquared()) }

// Within reports whether w is nearer to v than distance.
func (v Vec) Within(w Vec, distance Num) bool {
	return v.Sub(w).LenSquared() < int64(distance)*int64(distance)
}

// WithLen returns v stretched to a length. The zero vector stays zero.
func (v Vec) WithLen(length Num) Vec {
	now := int64(v.Len())
	if now == 0 {
		return Vec{}
	}
	return Vec{Num(int64(v.X) * int64(length) / now), Num(int64(v.Y) * int64(length) / now)}
}

// Unit returns the direction of v.
func (v Vec) Unit() Vec { return v.WithLen(One) }

// Limit shortens v to at most a length.
func (v Vec) Limit(length Num) Vec {
	if v.Within(Vec{}, length) {
		return v
	}
	return v.WithLen(length)
}

// Lerp goes from v at t = 0 to w at t = One.
func (v Vec) Lerp(w Vec, t Num) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Rotate turns v clockwise on the screen.
func (v Vec) Rotate(a Angle) Vec { return v.Scale(a.Cos()).Add(v.Perp().Scale(a.Sin())) }

// Round returns the nearest pixel.
func (v Vec) Round() (x, y int) { return v.X.Round(), v.Y.Round() }
