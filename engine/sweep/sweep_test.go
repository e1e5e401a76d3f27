package sweep_test

import (
	"testing"

	"pgregory.net/rapid"

	"scanline/engine/fixed"
	"scanline/engine/sweep"
)

const tolerance = fixed.One / 100

func number(t *rapid.T, low, high int) fixed.Num {
	return fixed.FromInt(rapid.IntRange(low, high-1).Draw(t, "whole")) + fixed.Num(rapid.Uint16().Draw(t, "fraction"))
}

func point(t *rapid.T, size int) fixed.Vec {
	return fixed.Vec{X: number(t, -size, size), Y: number(t, -size, size)}
}

// shape pairs a sweep with an independent measure of a point's distance from the surface.
type shape struct {
	sweep    func(sweep.Path) sweep.Hit
	distance func(fixed.Vec) fixed.Num
}

func anyShape(t *rapid.T) shape {
	a, radius := point(t, 20), number(t, 0, 6)
	switch rapid.IntRange(0, 2).Draw(t, "kind") {
	case 0:
		return shape{
			func(p sweep.Path) sweep.Hit { return p.Circle(a, radius) },
			func(v fixed.Vec) fixed.Num { return v.Sub(a).Len() - radius },
		}
	case 1:
		wall := sweep.Segment{A: a, B: point(t, 300), Radius: radius}
		return shape{
			func(p sweep.Path) sweep.Hit { return p.Segment(wall) },
			func(v fixed.Vec) fixed.Num { return v.Sub(wall.Nearest(v)).Len() - radius },
		}
	}
	box := sweep.Box{Min: a, Max: a.Add(fixed.Vec{X: number(t, 1, 30), Y: number(t, 1, 30)})}
	return shape{
		func(p sweep.Path) sweep.Hit { return p.Box(box) },
		func(v fixed.Vec) fixed.Num { return v.Sub(box.Nearest(v)).Len() },
	}
}

func TestBallStopsAtItsFirstContact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			s := anyShape(t)
			path := sweep.Path{From: point(t, 40), Radius: number(t, 1, 5)}
			path.Move = point(t, 20).Sub(path.From)
			if s.distance(path.From) < path.Radius {
				continue
			}
			hit, end := s.sweep(path), fixed.One
			if hit.Found {
				end = hit.Time
				if gap := s.distance(path.Stop(hit)) - path.Radius; fixed.Abs(gap) > tolerance {
					t.Fatalf("%+v stops %v from the surface", hit, gap)
				}
			}
			for time := fixed.Num(0); time <= end; time += fixed.One / 128 {
				if s.distance(path.At(time)) < path.Radius-tolerance {
					t.Fatalf("%+v is inside at time %v, before %+v", path, time, hit)
				}
			}
		}
	})
}

func TestBallLeavesAfterOneBounce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			s := anyShape(t)
			path := sweep.Path{From: point(t, 20), Move: point(t, 20), Radius: number(t, 1, 5)}
			hit := s.sweep(path)
			if !hit.Found {
				continue
			}
			keep := number(t, 0, 1)
			path.From, path.Move = path.Stop(hit), sweep.Bounce(path.Move, hit.Normal, keep)
			if path.Move.Dot(hit.Normal) <= 0 {
				t.Fatalf("velocity %v does not leave along %v", path.Move, hit.Normal)
			}
			if again := s.sweep(path); again.Found && hit.Depth < path.Radius/2 {
				t.Fatalf("hit again: %+v after %+v", again, hit)
			}
		}
	})
}

func TestOverlapCountsOnlyGoingIn(t *testing.T) {
	box := sweep.Box{Max: fixed.Pt(10, 10)}
	for _, y := range []int{-1, 0, 2} {
		path := sweep.Path{From: fixed.Pt(5, y), Move: fixed.Pt(0, 1), Radius: 2 * fixed.One}
		want := sweep.Hit{Found: true, Normal: fixed.Pt(0, -1), Depth: fixed.FromInt(2 + y)}
		if got := path.Box(box); got != want {
			t.Errorf("going in at y=%d: got %+v, want %+v", y, got, want)
		}
		path.Move = path.Move.Neg()
		if got := path.Box(box); got.Found {
			t.Errorf("going out at y=%d: got %+v", y, got)
		}
	}
}

func TestSeamIsAFlatWall(t *testing.T) {
	left := sweep.Box{Min: fixed.Pt(-200, 0), Max: fixed.Pt(0, 8), Hidden: sweep.Right}
	right := sweep.Box{Max: fixed.Pt(200, 8), Hidden: sweep.Left}
	rapid.Check(t, func(t *rapid.T) {
		from := fixed.Vec{X: number(t, -6, 6), Y: number(t, -6, -1)}
		to := fixed.Vec{X: number(t, -6, 6), Y: number(t, -1, 3)}
		path := sweep.Path{From: from, Move: to.Sub(from), Radius: 2 * fixed.One}
		first := path.Box(left)
		if hit := path.Box(right); hit.Before(first) {
			first = hit
		}
		if first.Normal != fixed.Pt(0, -1) {
			t.Fatalf("%+v meets %+v", path, first)
		}
	})
}

func TestFullBounceOffALevelWallIsExact(t *testing.T) {
	velocity := fixed.Vec{X: 123456, Y: 76543}
	if got := sweep.Bounce(velocity, fixed.Pt(0, -1), fixed.One); got != (fixed.Vec{X: 123456, Y: -76543}) {
		t.Errorf("got %v", got)
	}
}
