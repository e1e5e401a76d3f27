package rules

import (
	"testing"

	"scanline/engine/fixed"
	"scanline/engine/input"
	"scanline/games/bricks/level"
)

// dropProbes measure, for each drop, something that catching it must raise.
var dropProbes = map[level.Drop]func(g *Game) int{
	level.Longer:    func(g *Game) int { return int(g.Players[0].Paddle.Wanted) },
	level.Shorter:   func(g *Game) int { return -int(g.Players[0].Paddle.Wanted) },
	level.ExtraBall: func(g *Game) int { return g.BallCount() },
	level.ExtraLife: func(g *Game) int { return int(g.Board().Lives) },
	level.Slow:      func(g *Game) int { return -int(g.BallSpeed()) },
	level.Fast:      func(g *Game) int { return int(g.BallSpeed()) },
	level.MoreTime:  func(g *Game) int { return int(g.Timers[level.Darkness]) },
	level.Cancel:    func(g *Game) int { return -int(g.Timers[level.Darkness]) },
	level.Darkness:  func(g *Game) int { return int(g.Timers[level.Darkness]) },
	level.Joker:     func(g *Game) int { return int(g.Players[0].Score) },
	level.Energy:    broken(1),
	level.Explosive: broken(1),
	level.Weak:      func(g *Game) int { return -broken(10)(g) },
	level.GoldRush: func(g *Game) int {
		g.strike(0, 0)
		return int(g.Capsules[0].Drop)
	},
	level.Gun: func(g *Game) int {
		g.hover(input.Pad{Buttons: input.A}, second)
		return -int(g.Board().Left)
	},
	level.Frozen: func(g *Game) int {
		g.hover(input.Pad{Buttons: input.Left}, 10)
		return int(g.Players[0].Paddle.X)
	},
	level.Sticky: func(g *Game) int { return int(fall(g, Middle).Mode) },
	level.Floor:  func(g *Game) int { return int(fall(g, 30).Mode) },
	level.Ghost: func(g *Game) int {
		g.hover(input.Pad{}, ghostTicks)
		return -int(fall(g, Middle).Mode)
	},
	level.Wild: func(g *Game) int {
		ball := g.throw(150, 45, -60)
		g.wait(5)
		return int(fixed.Abs(ball.Heading.X - fixed.Half))
	},
	level.Magnet:    drawn(level.Longer),
	level.BadMagnet: drawn(level.Shorter),
}

// broken counts the bricks that some throws break.
func broken(throws int) func(*Game) int {
	return func(g *Game) int {
		for column := range throws {
			g.throw(Left+BrickWidth*(column+2)+5, 45, -80)
			g.wait(12)
		}
		return -int(g.Board().Left)
	}
}

func fall(g *Game, x int) *Ball {
	ball := g.throw(x, PaddleTop-6, 85)
	g.wait(15)
	return ball
}

func drawn(drop level.Drop) func(*Game) int {
	return func(g *Game) int {
		g.Capsules[0] = Capsule{Drop: drop, At: fixed.Pt(40, 100)}
		g.hover(input.Pad{}, 10)
		return int(g.Capsules[0].At.X)
	}
}

func TestEveryDropDoesWhatItSays(t *testing.T) {
	const full = "dddddddddddddd"
	catch := func(drop level.Drop) *Game {
		g := gameOn(full, full, full)
		g.Timers[level.Darkness] = second
		g.Capsules[0] = Capsule{Drop: drop, At: fixed.Pt(Middle, PaddleTop)}
		g.Capsules[5] = Capsule{Drop: level.Points200, At: fixed.Pt(30, 50)}
		g.hover(input.Pad{}, 1)
		return g
	}
	for drop := level.Points200; drop < level.DropKinds; drop++ {
		symbol := level.DropSymbols[drop : drop+1]
		switch {
		case drop.Coin():
			expect(t, "coin "+symbol, catch(drop).Players[0].Score, CoinPoints[drop])
		case drop == level.Mystery:
			g := catch(drop)
			expect(t, "a mystery turns into another", g.Caught != drop && (g.Caught != level.NoDrop || g.Players[0].Score > 0), true)
		default:
			expect(t, "drop "+symbol+" works", dropProbes[drop](catch(drop)) > dropProbes[drop](catch(level.NoDrop)), true)
		}
	}
}

func TestEffectsAddUpReplaceTheirRivalsAndEnd(t *testing.T) {
	g := gameOn("d")
	g.apply(level.Weak, 0)
	g.apply(level.Energy, 0)
	g.apply(level.Energy, 0)
	expect(t, "weak", g.Active(level.Weak), false)
	g.hover(input.Pad{}, 10*second-1)
	expect(t, "energy just before its time", g.Active(level.Energy), true)
	g.hover(input.Pad{}, 1)
	expect(t, "energy", g.Active(level.Energy), false)
}

func TestEasyWithholdsHarmfulDrops(t *testing.T) {
	g := gameOn("d")
	g.Difficulty = Easy
	g.shed(level.Shorter, fixed.Pt(50, 50))
	expect(t, "the drop", g.Capsules[0].Drop, level.NoDrop)
}
