package shell

import (
	"image"

	"scanline/engine/gfx"
	"scanline/engine/input"
)

var (
	pauseWindow = image.Rect(96, 66, 224, 174)
	pauseRows   = gfx.Box(100, 90, 120, 6*screenRow)
)

// pauseMenu lies over a game. Nothing on it moves, so the window can rest.
type pauseMenu struct {
	*Shell
	list
	game     *play
	backdrop gfx.Layer[bool]
}

func (p *play) pause() {
	if p.in.PadLost {
		p.Tell("A pad was unplugged.")
	}
	p.beep("pause")
	p.suspend(p.recorder.Replay())
	m := &pauseMenu{Shell: p.Shell, game: p, list: list{area: pauseRows}}
	m.setRows(m.makeRows())
	p.push(m)
	p.skipWipe()
}

func (m *pauseMenu) makeRows() []row {
	return []row{
		{label: "Resume", choose: m.resumeGame},
		{label: "Start again", choose: func() {
			m.pop()
			m.game.restart(m.game.launch)
		}},
		{label: "Options", choose: m.openOptions},
		{label: "Save picture", choose: func() { m.saveScreenshot(m.game.drawGame) }},
		{label: "Save GIF", choose: m.saveClip},
		{label: "Save and leave", choose: func() {
			m.pop()
			m.pop()
		}},
	}
}

func (m *pauseMenu) resumeGame() {
	m.game.ignored = input.A | input.B
	m.pop()
	m.skipWipe()
}

func (m *pauseMenu) update() {
	m.music = music{tune: m.game.run.Status().Music, paused: true}
	if m.in.back() {
		m.beep("back")
		m.resumeGame()
		return
	}
	m.list.update(m.Shell, m.makeRows)
}

func (m *pauseMenu) draw(c *gfx.Canvas) {
	accent := m.game.run.Entry.Accent
	if c.Panel() {
		m.list.draw(m.Shell, c, m.drawHeading(c, "Paused", accent), accent)
		return
	}
	m.backdrop.Draw(c, true, func(still *gfx.Canvas) {
		m.honourWishes(still)
		m.game.drawGame(still)
		still.Shade(0, 0, still.W, still.H, dimmed)
		drawWindow(still, pauseWindow, accent)
		still.Print(gfx.Bold.Pen(accent.FromTop(0)).Centered().Shadowed(), still.W/2, pauseWindow.Min.Y+9, "PAUSED")
	})
	m.list.draw(m.Shell, c, image.Rectangle{}, accent)
}
