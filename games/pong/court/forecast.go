package court

import "scanline/engine/fixed"

// longestForecast keeps the sums small for a ball that an obstacle has all but stopped.
const longestForecast = 200 * fixed.One

// threat returns the ball that will reach a bat first, or nil, and a number
// that changes with each leg of its flight.
func (c *Court) threat(bat int) (first *Ball, leg int16) {
	for i := range c.Balls {
		b := &c.Balls[i]
		if b.Live && c.faces(bat, b) && (first == nil || c.ticksToBat(bat, b) < c.ticksToBat(bat, first)) {
			first, leg = b, int16(b.Turns)*MaxBalls+int16(i)+1
		}
	}
	return first, leg
}

// ticksToBat is for a ball that the bat faces.
func (c *Court) ticksToBat(bat int, b *Ball) fixed.Num {
	gap := fixed.Abs(b.At.X-c.batCentre(bat).X) - BatWidth/2*fixed.One - ballRadius
	return min(max(gap, 0).Div(fixed.Abs(b.Velocity.X)), longestForecast)
}

// folded returns where a ball ends up that would reach y if there were no rails.
func folded(y fixed.Num) (landing fixed.Num, rebounds int) {
	for ; y < highestBall || y > lowestBall; rebounds++ {
		y = 2*fixed.Clamp(y, highestBall, lowestBall) - y
	}
	return y, rebounds
}

// segmentOffset returns how far below a bat's middle a segment lies, erring inwards.
func segmentOffset(segment int, half fixed.Num) fixed.Num {
	length := SegmentLength(half)
	return length*fixed.Num(segment) + length/3*fixed.Num(fixed.Sign(segment))
}

// furthestReturn returns the segment that sends a ball from height y furthest
// from the opposing back bat.
func (c *Court) furthestReturn(bat int, y fixed.Num, daring int) (best int) {
	rival, half := int(SideOf(bat).Other()), c.Bats[bat].Half
	across := fixed.Num(fixed.Abs(BatColumns[rival] - BatColumns[bat]))
	var furthest fixed.Num
	for segment := -daring; segment <= daring; segment++ {
		landing, _ := folded(y + c.slopeAt(segmentOffset(segment, half), half)*across)
		if gap := fixed.Abs(landing - c.Bats[rival].Y); gap > furthest {
			best, furthest = segment, gap
		}
	}
	return best
}

// restingPlace returns where a bat waits while no ball is coming.
func (c *Court) restingPlace(bat int, style *Style) fixed.Num {
	if style.Lingers && c.Phase == Playing {
		return c.Bats[bat].Y
	}
	return fixed.FromInt(MiddleY)
}
