package shell

import (
	"scanline/engine"
	"scanline/engine/fixed"
	"scanline/engine/gfx"
	"scanline/engine/input"
	"scanline/engine/replay"
)

const (
	seekTicks = 5 * engine.TicksPerSecond
	// viewerBarTicks is how long the controls stay after a press.
	viewerBarTicks = 2 * engine.TicksPerSecond
	// The speeds are powers of two, from a quarter to sixteen times.
	slowest, fastest = -2, 4
)

var (
	viewerTrack = gfx.Box(52, 209, 216, 3)
	speedNames  = [fastest - slowest + 1]string{"1/4", "1/2", "×1", "×2", "×4", "×8", "×16"}
)

// viewer shows a replay.
type viewer struct {
	*Shell
	player *replay.Player
	paused bool
	speed  int
	due    int // quarters of a tick
	frame  input.Frame
	cues   engine.Cues
}

// OpenReplay goes to the viewer.
func (s *Shell) OpenReplay(r *replay.Replay) error {
	player, err := replay.NewPlayer(s.Games, r)
	if err == nil {
		s.push(&viewer{Shell: s, player: player})
		s.in.idle = 0
	}
	return err
}

func (v *viewer) update() {
	if v.closeOnBack() {
		return
	}
	if err := v.work(); err != nil {
		v.refuse(err)
		v.pop()
	}
	v.music = music{tune: v.player.Run.Status().Music, paused: v.paused}
}

func (v *viewer) work() error {
	first, last := v.player.Replay.FirstTick(), v.player.Replay.End.Tick
	v.speed = fixed.Clamp(v.speed-v.in.down(), slowest, fastest)
	switch {
	case v.clickedIn(viewerTrack.Inset(-6)):
		along := fixed.Ratio(v.in.Pointer.X-viewerTrack.Min.X, viewerTrack.Dx())
		return v.player.Seek(first + int(int64(last-first)*int64(along)/int64(fixed.One)))
	case v.in.across() != 0 && v.paused:
		return v.player.Seek(v.player.Tick() + v.in.across())
	case v.in.across() != 0:
		// A held button speeds up, so that an hour is crossed in seconds.
		return v.player.Seek(v.player.Tick() + v.in.across()*seekTicks*(1+int(v.in.Steady)/engine.TicksPerSecond))
	case v.in.confirm() && v.player.Done():
		v.paused = false
		return v.player.Seek(first)
	case v.in.confirm() || v.in.Pointer.Clicked:
		v.paused = !v.paused
	case !v.paused:
		return v.advance()
	}
	return nil
}

func (v *viewer) advance() error {
	for v.due += 1 << (v.speed - slowest); v.due >= 1<<-slowest; v.due -= 1 << -slowest {
		v.cues = engine.Cues{}
		if v.player.Done() && v.player.Replay.Result.Over {
			v.animateEnding()
		} else if err := v.player.Step(&v.cues); err != nil {
			return err
		}
		if v.speed <= 1 {
			v.playEffects(&v.cues)
		}
	}
	return nil
}

// animateEnding lets the last screen move, and brings it back if the game begins again.
func (v *viewer) animateEnding() {
	if v.player.Run.Step(&v.frame, &v.cues); !v.player.Run.Status().Over {
		_ = v.player.Seek(v.player.Tick()) // it has been there before
	}
}

// history implements clipSource.
func (v *viewer) history() (*replay.Replay, int) { return v.player.Replay, v.player.Tick() }

func (v *viewer) draw(c *gfx.Canvas) {
	v.player.Run.Draw(c)
	c.Reset()
	if v.in.idle > viewerBarTicks && !v.paused && !v.player.Done() {
		return
	}
	first, last, now := v.player.Replay.FirstTick(), v.player.Replay.End.Tick, v.player.Tick()
	along := func(width int) int { return int(int64(width) * int64(now-first) / int64(max(1, last-first))) }
	state, action, accent := speedNames[v.speed-slowest], "Pause", v.player.Run.Entry.Accent
	if v.player.Done() {
		state, action = "END", "Again"
	} else if v.paused {
		state, action = "II", "Play"
	}
	if c.Panel() {
		c.Fill(0, c.H-panelRow-1, c.W, panelRow+1, gfx.Black)
		c.Fill(0, c.H-panelRow-1, along(c.W), 1, accent.FromTop(1))
		c.Print(gfx.Tiny.Pen(gfx.White), 1, c.H-panelRow+1, clock(now))
		c.Print(gfx.Tiny.Pen(gfx.Amber4).Right(), c.W-1, c.H-panelRow+1, state)
		return
	}
	track := viewerTrack
	c.Fill(0, track.Min.Y-8, c.W, c.H, gfx.Slate0)
	c.Fill(0, track.Min.Y-8, c.W, 1, accent.FromTop(2))
	c.FillRect(track, gfx.Slate3)
	c.Fill(track.Min.X, track.Min.Y, along(track.Dx()), track.Dy(), accent.FromTop(1))
	c.Disc(track.Min.X+along(track.Dx()), track.Min.Y+1, 3, gfx.White)
	c.Print(gfx.Text.Pen(gfx.White).Right(), track.Min.X-8, track.Min.Y-2, clock(now))
	c.Print(gfx.Text.Pen(gfx.Amber4), track.Max.X+8, track.Min.Y-2, state)
	drawHints(c, v.hint(input.A, action), hint{"←→", "Seek"}, hint{"↑↓", "Speed"}, v.hint(input.B, "Back"))
}
