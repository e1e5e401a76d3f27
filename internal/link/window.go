package link

// How much may be sent and not yet acknowledged.
const (
	// maxPictures lets one be shown, one be decoded and one be on the wire.
	// More would only add lag.
	maxPictures = 3
	// maxPackets is under half the sequence numbers, so none is ambiguous.
	maxPackets = 15
)

// maxWire is a packet's length if every byte of it needs escaping.
const maxWire = 2*maxPacket + 1

// A window holds the packets that a device has not yet acknowledged, so that a
// damaged one costs a resend and not a whole picture. Packets are counted from
// 1 here; the wire carries the low bits.
type window struct {
	acked, flushed, added int
	packets               [maxPackets][]byte
	pictureEnds           [maxPictures]int // the last packet of each recent picture, oldest first

	// The gap that was last resent: the packet before it, and the last heard past it.
	gapAfter, heardPastGap int
}

func newWindow() (w window) {
	for i := range w.packets {
		w.packets[i] = make([]byte, 0, maxWire)
	}
	return w
}

func (w *window) hasRoom() bool { return w.added-w.acked < maxPackets }

func (w *window) hasRoomForPicture() bool { return w.hasRoom() && w.acked >= w.pictureEnds[0] }

// add takes the packet numbered added+1.
func (w *window) add(packet []byte) {
	w.added++
	slot := &w.packets[w.added%maxPackets]
	*slot = appendPacket((*slot)[:0], packet)
}

func (w *window) endPicture() {
	copy(w.pictureEnds[:], w.pictureEnds[1:])
	w.pictureEnds[maxPictures-1] = w.added
}

// flush appends the packets that are due to be sent, or sent again.
func (w *window) flush(dst []byte) []byte {
	for w.flushed < w.added {
		w.flushed++
		dst = append(dst, w.packets[w.flushed%maxPackets]...)
	}
	return dst
}

// number returns the latest packet with that sequence number.
func (w *window) number(sequence uint8) int { return w.added - (w.added-int(sequence))&sequenceMask }

// acknowledge takes the numbers of an Ack that is no older than the last.
func (w *window) acknowledge(taken, heard int) {
	w.acked, w.flushed = taken, max(w.flushed, taken)
	if heard <= taken {
		return
	}
	// Each packet that was already on its way reports the same gap. It is news
	// again only when the reports stop counting up: then the resend was lost too.
	if taken != w.gapAfter || heard <= w.heardPastGap {
		w.flushed = taken
	}
	w.gapAfter, w.heardPastGap = taken, heard
}
