package link

import "iter"

// A Reply is an Identity, an Ack, Controls or Counters.
type Reply interface{ isReply() }

func (Identity) isReply() {}
func (Ack) isReply()      {}
func (Controls) isReply() {}
func (Counters) isReply() {}

// A ReplyReader parses what a device sends. Its zero value is ready to use.
type ReplyReader struct{ packets packetReader }

// Read yields the replies that data completes, and passes over anything else.
func (r *ReplyReader) Read(data []byte) iter.Seq[Reply] {
	return func(yield func(Reply) bool) {
		for {
			p, rest, found := r.packets.next(data)
			if !found {
				return
			}
			if reply, ok := parseReply(p); ok && !yield(reply) {
				return
			}
			data = rest
		}
	}
}

func parseReply(p packet) (Reply, bool) {
	switch p.kind {
	case identityPacket:
		return parseIdentity(p.body)
	case ackPacket:
		return readFields[Ack](p.body)
	case controlsPacket:
		return readFields[Controls](p.body)
	case countersPacket:
		return readFields[Counters](p.body)
	}
	return nil, false
}
