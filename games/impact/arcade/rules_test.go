package arcade

import (
	"testing"

	"scanline/engine"
	"scanline/engine/enginetest"
	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/impact/waves"
)

func (g *game) incoming(distance int) {
	*vacancy(g.Bullets[:]) = Bullet{Body{g.Ships[0].Pos.Add(fixed.Pt(distance, 0)), fixed.Pt(-2, 0)}, bulletPlain}
}

func TestADiagonalIsNoFasterAndTheShipStopsDead(t *testing.T) {
	g := emptySky(t, "")
	from := g.Ships[0].Pos
	g.hold(input.Right|input.Down, 30)
	g.hold(0, 30)
	expect(t, "pixels flown", g.Ships[0].Pos.Sub(from).Len().Round(), 60)
}

func TestABoltCancelsABulletAtAnyDistance(t *testing.T) {
	for distance := 100; distance < 120; distance++ {
		g := emptySky(t, "")
		g.incoming(distance)
		g.hold(input.A, 1)
		g.hold(0, 2*second)
		expect(t, "energy", g.Ships[0].Energy, fullEnergy)
	}
}

func TestAHitCostsEnergyAndOneGunThenProtects(t *testing.T) {
	g := emptySky(t, "")
	ship := &g.Ships[0]
	ship.Gun = 3
	for _, distance := range []int{10, 40, 150} {
		g.incoming(distance)
	}
	g.hold(0, 2*second)
	expect(t, "energy", ship.Energy, fullEnergy-g.tuning.BulletCost)
	expect(t, "gun", ship.Gun, 2)
}

func TestAShieldTakesTheHit(t *testing.T) {
	g := emptySky(t, "")
	g.equip(&g.Ships[0], waves.Shield)
	g.incoming(10)
	g.hold(0, second)
	expect(t, "energy", g.Ships[0].Energy, fullEnergy)
	expect(t, "shield", g.Ships[0].Shield, 1)
}

func TestAWholeFormationPaysABonusAndItsDrop(t *testing.T) {
	g := emptySky(t, "at 0 dart count=5 y=100 drop=gun")
	g.hold(input.A, 10*second)
	// The fifth kill of the chain counts double.
	expect(t, "score", g.Ships[0].Score, 6*50+5*formationPoints+pickupPoints)
	expect(t, "gun", g.Ships[0].Gun, 1)
}

func TestEachSpecialSolvesItsOwnProblem(t *testing.T) {
	for special, wave := range map[waves.Item]string{
		waves.Missile: "at 0 wasp y=20",
		waves.Beam:    "at 0 crab count=3 y=100",
		waves.Wall:    "at 0 dart count=8 y=20 step=24 gap=0",
	} {
		g := emptySky(t, wave)
		g.equip(&g.Ships[0], special)
		g.hold(0, 90)
		before := occupied(g.Enemies[:])
		g.hold(input.B, 90)
		if g.Ships[0].Chain != int16(before) || before == 0 {
			t.Errorf("%s destroys %d of %d", waves.ItemNames[special], g.Ships[0].Chain, before)
		}
	}
}

func TestContinuesRunOut(t *testing.T) {
	g := emptySky(t, "")
	for left := 3; left >= 0; left-- {
		expect(t, "continues", int(g.Continues), left)
		expect(t, "over", g.Status().Over, false)
		g.Ships[0].Energy, g.Ships[0].Timer = 1, 0
		g.incoming(4)
		g.hold(0, 2*second)
		g.hold(input.A, 1)
	}
	expect(t, "over", g.Status().Over, true)
}

func TestASecondShipJoinsWithOneButton(t *testing.T) {
	g := emptySky(t, "")
	enginetest.Play(g, enginetest.Hold{{}, {Buttons: input.A}}, 1)
	expect(t, "players", g.Status().Players, 2)
}

// Whatever a file may hold, the game can fly it and draw it.
func FuzzPlayAFile(f *testing.F) {
	f.Add("impact 1\npath p 70,0 160,90\nstage A\nscene hive\nfloor 2939\nceiling 1\nat 0 eel count=9 path=p mirror behind\nat 1 turret y=0\nboss 1 queen")
	f.Fuzz(func(t *testing.T, text string) {
		run, err := entryForTests.Start(engine.Plan{Levels: engine.LevelFile{Name: "fuzz", Text: []byte(text)}})
		if err != nil {
			return
		}
		for range 6 {
			enginetest.Play(run, enginetest.NewMasher(1), second)
			enginetest.BothViews(run.Draw)
		}
		if g := run.Game.(*game); !inField(g.Ships[0].Pos, 0) {
			t.Errorf("the ship is at %v", g.Ships[0].Pos)
		}
	})
}
