package fixed

// Angle counts 65536 to the turn, clockwise on the screen from the right, and
// wraps by itself. int16(a - b) is the short way from b to a.
type Angle uint16

// Parts of a turn.
const (
	QuarterTurn Angle = 1 << 14
	HalfTurn    Angle = 1 << 15

	fullTurn = 1 << 16
)

// Degrees converts whole degrees, which may be negative.
func Degrees[T Integer](degrees T) Angle { return Turns(int(degrees), 360) }

// Turns returns numerator / denominator of a turn.
func Turns(numerator, denominator int) Angle {
	return Angle(int64(numerator) * fullTurn / int64(denominator))
}

const (
	sineSteps = 1024 // table entries to the quarter turn
	sineGap   = QuarterTurn / sineSteps
)

// sine holds a quarter wave, and one entry more to interpolate towards. It is
// summed from the power series in integers, so it is the same on every machine.
var sine = func() (table [sineSteps + 2]Num) {
	const bits, halfPi = 28, 421657428 // pi/2 with 28 fractional bits
	for i := range table {
		x := int64(i) * halfPi / sineSteps
		var sum int64
		for term, n := x, int64(1); term != 0; n += 2 {
			sum += term
			term = -(term * x >> bits * x >> bits) / ((n + 1) * (n + 2))
		}
		table[i] = Num((sum + 1<<(bits-shift-1)) >> (bits - shift))
	}
	return table
}()

// Sin returns the sine.
func (a Angle) Sin() Num {
	if a >= HalfTurn {
		return -(a - HalfTurn).Sin()
	}
	a = min(a, HalfTurn-a)
	below, above := sine[a/sineGap], sine[a/sineGap+1]
	return below + (above-below)*Num(a%sineGap)/Num(sineGap)
}

// Cos returns the cosine.
func (a Angle) Cos() Num { return (a + QuarterTurn).Sin() }

// Vec returns the vector of this direction and a length.
func (a Angle) Vec(length Num) Vec { return Vec{a.Cos().Mul(length), a.Sin().Mul(length)} }

// Angle returns the direction of v, or zero for the zero vector.
func (v Vec) Angle() Angle {
	if v == (Vec{}) {
		return 0
	}
	x, y := Abs(int64(v.X)), Abs(int64(v.Y))
	var a Angle
	for bit := QuarterTurn; bit > 0; bit >>= 1 {
		if try := a | bit; try <= QuarterTurn && int64(try.Sin())*x <= int64(try.Cos())*y {
			a = try
		}
	}
	if v.X < 0 {
		a = HalfTurn - a
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}
