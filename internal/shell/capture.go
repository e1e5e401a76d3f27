package shell

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"

	"scanline/engine"
	"scanline/engine/gfx"
	"scanline/engine/replay"
	"scanline/internal/clip"
	"scanline/internal/store"
)

const clipTicks = 10 * engine.TicksPerSecond

// clipSource is a screen that knows a run's past, and how far into it the player is.
type clipSource interface {
	history() (r *replay.Replay, tick int)
}

func (s *Shell) saveScreenshot(draw func(*gfx.Canvas)) {
	defer s.catchCrash()
	picture := s.view().Render(draw).Clone()
	s.beep("shutter")
	s.Store.Capture(store.NewID(s.Now())+".png", func() ([]byte, error) {
		var file bytes.Buffer
		err := png.Encode(&file, picture.Image())
		return file.Bytes(), err
	})
}

// saveClip plays the last seconds again off the game loop, so that no pictures
// have to be kept in case someone wants them.
func (s *Shell) saveClip() {
	source, ok := find[clipSource](s)
	if !ok {
		s.refuse(errors.New("a GIF can be saved in a game or a replay"))
		return
	}
	recorded, end := source.history()
	size, games := s.view().Render(func(*gfx.Canvas) {}).Bounds(), s.Games
	s.beep("shutter")
	s.Store.Capture(store.NewID(s.Now())+".gif", func() ([]byte, error) {
		return renderClip(games, recorded, end, size.Dx(), size.Dy())
	})
}

func renderClip(games engine.Catalogue, recorded *replay.Replay, end, w, h int) (encoded []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game crashed: %v", cause)
		}
	}()
	player, err := replay.NewPlayer(games, recorded)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	view, animation := gfx.NewView(w, h), clip.NewGIF(&file, w, h)
	for err = player.Seek(end - clipTicks); err == nil; err = player.Step(&engine.Cues{}) {
		animation.Tick(func() *gfx.Canvas { return view.Render(player.Run.Draw) })
		if player.Tick() >= end {
			err = animation.Close()
			break
		}
	}
	return file.Bytes(), err
}
