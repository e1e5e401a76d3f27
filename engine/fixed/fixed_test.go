package fixed_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"scanline/engine/fixed"
)

func float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

func num(t *rapid.T, name string, limit int) fixed.Num {
	return fixed.Num(rapid.Int32Range(-int32(fixed.FromInt(limit)), int32(fixed.FromInt(limit))).Draw(t, name))
}

func near(t rapid.TB, what string, got fixed.Num, want, units float64) {
	t.Helper()
	if math.Abs(float(got)-want) > units/float64(fixed.One) {
		t.Fatalf("%s is %v, and should be %v", what, float(got), want)
	}
}

func TestArithmeticAgreesWithFloatingPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := num(t, "a", 150), num(t, "b", 150)
		near(t, "the product", a.Mul(b), float(a)*float(b), 1)
		near(t, "the root", fixed.Abs(a).Sqrt(), math.Sqrt(math.Abs(float(a))), 1)
		near(t, "the length", fixed.Vec{X: a, Y: b}.Len(), math.Hypot(float(a), float(b)), 1)
		if fixed.Abs(b) > fixed.One/100 {
			near(t, "the quotient", a.Div(b), float(a)/float(b), 1)
		}
		if (-a).Mul(b) != -a.Mul(b) {
			t.Fatal("left and right round differently")
		}
	})
}

func TestEverySineIsRight(t *testing.T) {
	for a := range 1 << 16 {
		radians := float64(a) * 2 * math.Pi / (1 << 16)
		near(t, "a sine", fixed.Angle(a).Sin(), math.Sin(radians), 2)
		near(t, "a cosine", fixed.Angle(a).Cos(), math.Cos(radians), 2)
	}
}

func TestAVectorKnowsItsAngle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		angle := fixed.Angle(rapid.Uint16().Draw(t, "angle"))
		if got := angle.Vec(100 * fixed.One).Angle(); fixed.Abs(int16(got-angle)) > 2 {
			t.Fatalf("%d came back as %d", angle, got)
		}
	})
}

func TestDivisionSaturates(t *testing.T) {
	if got := fixed.FromInt(-30000).Div(1); got != -math.MaxInt32 {
		t.Errorf("got %d", got)
	}
}
