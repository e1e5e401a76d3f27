// Package fixed is integer arithmetic with fractions. Floating point rounds
// differently from one processor to the next; this gives the same bits on all.
package fixed

import "math"

// Num is a number with 16 whole and 16 fractional bits. Use + and - between
// two, and * and / with a plain integer; Mul and Div take another Num.
type Num int32

const shift = 16

// One and Half are constants to build others from, as in 3 * One / 4.
const (
	One  Num = 1 << shift
	Half     = One / 2
)

// Integer is any whole number that a game keeps.
type Integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~uint8 | ~uint16
}

// FromInt converts a whole number from -32768 to 32767.
func FromInt[T Integer](n T) Num { return Num(n) << shift }

// Ratio returns numerator / denominator.
func Ratio[T Integer](numerator, denominator T) Num {
	return Num(int64(numerator) << shift / int64(denominator))
}

// Floor returns the whole number at or below n.
func (n Num) Floor() int { return int(n >> shift) }

// Round returns the nearest whole number.
func (n Num) Round() int { return int((n + Half) >> shift) }

// Mul returns n times m. It rounds towards zero, so that left and right behave alike.
func (n Num) Mul(m Num) Num { return Num(int64(n) * int64(m) / int64(One)) }

// Div returns n divided by m, which must not be zero. It saturates on overflow.
func (n Num) Div(m Num) Num {
	return Num(Clamp(int64(n)<<shift/int64(m), -math.MaxInt32, math.MaxInt32))
}

// Sqrt returns the square root, or zero for a negative number.
func (n Num) Sqrt() Num { return Root(int64(n) << shift) }

// Root returns the square root of a product of two Nums that was kept in 64
// bits, such as Vec.LenSquared.
func Root(square int64) Num {
	if square <= 0 {
		return 0
	}
	// IEEE 754 fixes the result of a square root, so this float is portable.
	return Num(min(math.Sqrt(float64(square)), math.MaxInt32))
}

// Lerp goes from a at t = 0 to b at t = One.
func Lerp(a, b, t Num) Num { return a + (b - a).Mul(t) }

// Signed is any signed whole number, Num included.
type Signed interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64
}

// Abs returns the size of n.
func Abs[T Signed](n T) T { return max(n, -n) }

// Sign returns -1, 0 or 1: the plain integer, even for a Num.
func Sign[T Signed](n T) T { return Clamp(n, -1, 1) }

// Clamp limits n to low..high.
func Clamp[T Signed](n, low, high T) T { return max(low, min(n, high)) }

// Approach moves n towards target by at most step.
func Approach[T Signed](n, target, step T) T { return n + Clamp(target-n, -step, step) }

// Wrap returns n modulo period, never negative.
func Wrap[T Signed](n, period T) T { return (n%period + period) % period }
