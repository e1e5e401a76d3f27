package gfx

// Columns returns a sprite's pixels column by column, for DrawColumn.
func (s *Sprite) Columns() [][]Color {
	columns := make([][]Color, s.W)
	for x := range columns {
		columns[x] = make([]Color, s.H)
		for y := range columns[x] {
			columns[x][y] = s.At(x, y)
		}
	}
	return columns
}

// DrawColumn draws pixels downwards from x, y. It paints ground whose height
// differs from each column to the next.
func (c *Canvas) DrawColumn(pixels []Color, x, y int) {
	x, y = x+c.Origin.X, y+c.Origin.Y
	top, bottom := max(y, c.clip.Min.Y), min(y+len(pixels), c.clip.Max.Y)
	if x < c.clip.Min.X || x >= c.clip.Max.X || top >= bottom {
		return
	}
	pix, at, stride := c.Pix, top*c.W+x, c.W
	for _, color := range pixels[top-y : bottom-y] {
		if color != Transparent {
			pix[at] = uint8(color)
		}
		at += stride
	}
}
