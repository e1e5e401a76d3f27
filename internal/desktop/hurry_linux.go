//go:build !ebitenginevmguest

package desktop

import (
	"io"
	"os"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// hurryPatience is how long to look for the window. Later, there is little to gain.
const hurryPatience = 2 * time.Second

// hurryOpening halves the launch. Ebitengine waits 100 ms for a new window to be
// resized, which few window managers do, so this tells it that the window grew by
// a pixel and shrank again. If anything fails, the wait just runs its course.
func hurryOpening() {
	xgb.Logger.SetOutput(io.Discard)
	x, err := xgb.NewConn()
	if err != nil {
		return
	}
	time.AfterFunc(hurryPatience, x.Close)
	placed, found := awaitOwnWindow(x)
	if !found {
		return
	}
	placed.Event = placed.Window
	grown := placed
	grown.Width++
	for _, event := range []xgb.Event{grown, placed} {
		// With no mask, an event goes only to the window's creator.
		xproto.SendEvent(x, false, placed.Window, xproto.EventMaskNoEvent, string(event.Bytes()))
	}
}

// awaitOwnWindow returns when this process places a window, which Ebitengine does just before it waits.
func awaitOwnWindow(x *xgb.Conn) (xproto.ConfigureNotifyEvent, bool) {
	root := xproto.Setup(x).DefaultScreen(x).Root
	xproto.ChangeWindowAttributes(x, root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify})
	for event, _ := x.WaitForEvent(); event != nil; event, _ = x.WaitForEvent() {
		if placed, ok := event.(xproto.ConfigureNotifyEvent); ok && isOwnWindow(x, placed.Window) {
			return placed, true
		}
	}
	return xproto.ConfigureNotifyEvent{}, false
}

func isOwnWindow(x *xgb.Conn, window xproto.Window) bool {
	const property = "_NET_WM_PID"
	name, err := xproto.InternAtom(x, true, uint16(len(property)), property).Reply()
	if err != nil {
		return false
	}
	pid, err := xproto.GetProperty(x, false, window, name.Atom, xproto.AtomCardinal, 0, 1).Reply()
	return err == nil && len(pid.Value) == 4 && int(xgb.Get32(pid.Value)) == os.Getpid()
}
