package mp3

import (
	"time"

	"scanline/internal/mirror/device"
)

// staleTime after a track starts, a report that one has ended is taken to be
// about the one before. Modules report late, and often twice.
const staleTime = 300 * time.Millisecond

var silence device.Track

// deck decides what a player with one voice plays. It times tracks itself, as
// many modules are wired with no way to answer and their repeat modes differ.
type deck struct {
	music device.Track
	// musicDue is set while the music has yet to be started, or started again.
	musicDue   bool
	playing    device.Track
	isEffect   bool
	start, end time.Time
}

// next returns the track to start now, or silence to stop, if anything changes.
func (d *deck) next(now time.Time, music, effect device.Track) (track device.Track, change bool) {
	if d.playing != silence && !now.Before(d.end) {
		d.playing = silence
		d.musicDue = d.musicDue || d.music.Loops
	}
	if music != d.music {
		d.music, d.musicDue = music, true
	}
	busy := d.playing != silence
	protected := busy && (d.playing.Important || !d.isEffect)
	finishing := busy && d.isEffect && (d.playing.Important || d.music == silence)
	switch {
	case effect.Important, effect != silence && !protected && (d.music == silence || !d.musicDue):
		d.play(now, effect, true)
	case d.musicDue && !finishing:
		d.musicDue = false
		if !busy && d.music == silence {
			return silence, false
		}
		d.play(now, d.music, false)
	default:
		return silence, false
	}
	return d.playing, true
}

func (d *deck) play(now time.Time, track device.Track, isEffect bool) {
	d.playing, d.isEffect, d.start, d.end = track, isEffect, now, now.Add(track.Length)
	if isEffect {
		d.end = d.end.Add(startTime)
	}
}

// startTime is allowed for a module to find a file, so that the music does not
// cut off the end of an effect.
const startTime = 100 * time.Millisecond

// ended takes the module's word that its track is over.
func (d *deck) ended(now time.Time) {
	if now.Sub(d.start) >= staleTime {
		d.end = now
	}
}
