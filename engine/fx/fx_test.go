package fx_test

import (
	"image"
	"slices"
	"testing"

	"scanline/engine/enginetest"
	"scanline/engine/fixed"
	"scanline/engine/fx"
	"scanline/engine/gfx"
)

var kinds = []fx.Kind{fx.Sparks, fx.Debris, fx.Dust, fx.Splash, fx.Ring, fx.Confetti, fx.Blast, fx.BigBlast}

// everything starts one of each effect.
func everything() *fx.Effects {
	var e fx.Effects
	for i, kind := range kinds {
		e.Burst(kind, fixed.Pt(40+i%4*75, 60+i/4*110), gfx.Amber)
	}
	e.Popup(1500, fixed.Pt(160, 30), gfx.White)
	e.Shake(99)
	return &e
}

func TestPictures(t *testing.T) {
	e := everything()
	var pictures []*gfx.Canvas
	for tick := range 22 {
		if tick%7 == 0 {
			pictures = append(pictures, enginetest.BothViews(func(c *gfx.Canvas) { e.Draw(c, c.Layout()) }))
		}
		e.Step()
	}
	enginetest.Golden(t, "bursts", enginetest.ContactSheet(2, 1, pictures...))
}

func TestEffectsLeaveNothingBehind(t *testing.T) {
	e := everything()
	for range 120 {
		e.Step()
	}
	if want := (fx.Effects{NextBurst: e.NextBurst, NextPopup: e.NextPopup}); *e != want {
		t.Errorf("after two seconds: %+v", *e)
	}
}

func TestTheOldestBurstGivesWay(t *testing.T) {
	var e fx.Effects
	for x := range len(e.Bursts) + 1 {
		e.Burst(fx.Sparks, fixed.Pt(x, 0), gfx.Sky)
	}
	if slices.ContainsFunc(e.Bursts[:], func(b fx.Burst) bool { return b.X == 0 }) {
		t.Error("the first burst is still there")
	}
}

func TestShakeIsRestrained(t *testing.T) {
	screen, calm, panel := gfx.NewCanvas(320, 240), gfx.NewCanvas(320, 240), gfx.NewCanvas(64, 64)
	calm.NoShake = true
	furthest := 0
	for e := everything(); e.Quake > 0; e.Step() {
		furthest = max(furthest, fixed.Abs(e.Offset(screen).Y))
		if e.Offset(calm) != (image.Point{}) || e.Offset(panel) != (image.Point{}) {
			t.Fatal("a panel, or a screen set not to, shakes")
		}
	}
	if furthest != fx.MaxShake {
		t.Errorf("the screen moved %d pixels at most, want %d", furthest, fx.MaxShake)
	}
}

func TestNoFlashKeepsWhiteOutOfFireballs(t *testing.T) {
	for _, noFlash := range []bool{false, true} {
		var e fx.Effects
		e.Burst(fx.BigBlast, fixed.Pt(160, 120), gfx.Amber)
		c := gfx.NewCanvas(320, 240)
		c.NoFlash = noFlash
		e.Draw(c, c.Layout())
		if white := slices.Contains(c.Pix, uint8(gfx.White)); white == noFlash {
			t.Errorf("NoFlash is %v and white is %v", noFlash, white)
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	e, c := everything(), gfx.NewCanvas(320, 240)
	if n := testing.AllocsPerRun(20, func() { e.Step(); e.Draw(c, c.Layout()) }); n > 0 {
		t.Errorf("%v allocations a tick", n)
	}
}
