package link

// AppendPacket frames any header and body, with a checksum that holds.
var AppendPacket = appendPacket

// Unframe returns the header and body of each intact packet.
func Unframe(stream []byte) (packets [][]byte) {
	var reader packetReader
	for {
		p, rest, ok := reader.next(stream)
		if !ok {
			return packets
		}
		packets, stream = append(packets, append([]byte{header(p.kind, p.sequence)}, p.body...)), rest
	}
}
