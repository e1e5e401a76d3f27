package classic

import (
	"encoding/json"
	"slices"
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/gfx"
	"scanline/engine/input"
)

// quiet returns a game in which no enemy arrives by itself for a while.
func quiet() *game {
	g := newGame(engine.Setup{Seed: 1}).(*game)
	g.s.NextIn = 30000
	return g
}

func hold(g *game, pad input.Pad, ticks int) { enginetest.Play(g, enginetest.Hold{pad}, ticks) }

func TestShipStaysBetweenItsRows(t *testing.T) {
	for pad, want := range map[input.Pad]int16{
		{Buttons: input.Up}: 10, {Buttons: input.Down}: 59, {Y: -127}: 10, {Y: 127}: 59, {Y: 51}: 45, {}: 35,
	} {
		g := quiet()
		if hold(g, pad, 100); g.s.ShipY != want {
			t.Errorf("%+v leaves the ship on row %d, want %d", pad, g.s.ShipY, want)
		}
	}
}

func TestJitterDoesNotMoveTheShip(t *testing.T) {
	g := quiet()
	for _, reading := range []int8{51, 55, 47, 54, 48} {
		if hold(g, input.Pad{Y: reading}, 1); g.s.ShipY != 45 {
			t.Fatalf("a reading of %d moved the ship to row %d", reading, g.s.ShipY)
		}
	}
}

func TestBulletsCancel(t *testing.T) {
	for x := int16(30); x < 36; x++ {
		g := quiet()
		g.s.Bullets[0] = Bullet{Live: true, X: x, Y: middleRow}
		hold(g, input.Pad{Buttons: input.A}, 1)
		hold(g, input.Pad{}, 28)
		if g.s.Bullets[0].Live || g.s.Shots[0].Live || g.s.Score != 0 {
			t.Errorf("from column %d: bullet %v, shot %v, score %d", x, g.s.Bullets[0], g.s.Shots[0], g.s.Score)
		}
	}
}

func TestAShotDestroysAndScores(t *testing.T) {
	for _, kind := range []Kind{fighter, raider, ufo} {
		g := quiet()
		g.s.Enemies[0] = Enemy{Kind: kind, X: 22, Y: middleRow, Climb: 1}
		hold(g, input.Pad{Buttons: input.A}, 12)
		if g.s.Enemies[0].Kind != nobody || g.s.Score != builds[kind].points || g.s.Explosions[0].Left == 0 {
			t.Errorf("kind %d: enemy %v, score %d, explosion %v", kind, g.s.Enemies[0], g.s.Score, g.s.Explosions[0])
		}
	}
}

func TestACrashCostsMoreThanABullet(t *testing.T) {
	shot, rammed := quiet(), quiet()
	shot.s.Bullets[0] = Bullet{Live: true, X: 10, Y: middleRow}
	rammed.s.Enemies[0] = Enemy{Kind: raider, X: 13, Y: middleRow}
	hold(shot, input.Pad{}, 20)
	hold(rammed, input.Pad{}, 20)
	if rammed.s.Energy >= shot.s.Energy || shot.s.Energy >= fullEnergy || shot.s.Hurt == 0 {
		t.Errorf("energy %d after a crash and %d after a bullet", rammed.s.Energy, shot.s.Energy)
	}
}

func TestSuperWeaponSweepsAndRecharges(t *testing.T) {
	g := quiet()
	g.s.Enemies[0] = Enemy{Kind: fighter, X: 25, Y: middleRow - 8}
	g.s.Enemies[1] = Enemy{Kind: fighter, X: 45, Y: middleRow + 8}
	hold(g, input.Pad{Buttons: input.B}, 70)
	if want := 2 * builds[fighter].points; g.s.Score != want {
		t.Errorf("score %d, want %d", g.s.Score, want)
	}
	for _, ready := range []bool{false, true} {
		hold(g, input.Pad{}, rechargeTicks/2)
		if hold(g, input.Pad{Buttons: input.B}, 1); g.s.Super.Live != ready {
			t.Errorf("at tick %d firing gives %v", g.s.Tick, g.s.Super)
		}
	}
}

func TestABossEntersEvery720TicksUnlessOneIsThere(t *testing.T) {
	g := quiet()
	g.s.Energy = 1000
	if hold(g, input.Pad{}, 719); g.s.Boss.Kind != nobody {
		t.Fatal("the boss is early")
	}
	hold(g, input.Pad{}, 1)
	trace, _ := json.Marshal(g.Trace())
	if want := `{"energy":1000,"score":0,"ship_y":35,"enemies":0,"boss":true}`; string(trace) != want {
		t.Fatalf("trace %s, want %s", trace, want)
	}
	if hold(g, input.Pad{}, 730); g.s.Boss.Age <= 730 {
		t.Errorf("a second boss replaced the first")
	}
}

func TestBotOutlastsThreeBossesAndFallsInTheEnd(t *testing.T) {
	for seed := range uint64(25) {
		g := newGame(engine.Setup{Seed: seed}).(*game)
		ticks := enginetest.Play(g, engine.NewBots(g, 1, 0), 15*60*engine.TicksPerSecond)
		if !g.Status().Over || g.s.Bosses < 3 {
			t.Errorf("seed %d: %d bosses and %d energy after %d ticks", seed, g.s.Bosses, g.s.Energy, ticks)
		}
	}
}

func TestPictures(t *testing.T) {
	g := newGame(engine.Setup{Seed: 4}).(*game)
	pictures := []*gfx.Canvas{enginetest.BothViews(func(c *gfx.Canvas) { drawSplash(c, 20) })}
	for _, ticks := range []int{4270, 95, 1 << 20} {
		enginetest.Play(g, engine.NewBots(g, 1, 0), ticks)
		pictures = append(pictures, enginetest.BothViews(g.Draw))
		if highest := slices.Max(enginetest.Picture(64, 64, g.Draw).Pix); highest > uint8(gfx.White) {
			t.Errorf("colour %d is not one of the original's eight", highest)
		}
	}
	enginetest.Golden(t, "screens", enginetest.ContactSheet(2, 1, pictures...))
}

func BenchmarkBusiest(b *testing.B) {
	g := newGame(engine.Setup{Seed: 4}).(*game)
	enginetest.Play(g, engine.NewBots(g, 1, 0), 8*bossTicks+60)
	start, screen, panel := g.s, gfx.NewView(gfx.Width, gfx.Height), gfx.NewView(side, side)
	var cues engine.Cues
	var idle input.Frame
	b.ReportAllocs()
	for b.Loop() {
		g.s, cues = start, engine.Cues{}
		g.Step(&idle, &cues)
		screen.Render(g.Draw)
		panel.Render(g.Draw)
	}
}
