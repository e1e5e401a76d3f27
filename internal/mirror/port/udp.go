package port

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"time"
)

// lookupTime bounds the search for a host name.
const lookupTime = 3 * time.Second

// OpenUDP opens a socket to HOST or HOST:PORT. Each Write is one datagram.
func OpenUDP(address string, defaultPort int) (*Port, error) {
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(defaultPort))
	}
	conn, err := net.DialTimeout("udp", address, lookupTime)
	if err != nil {
		return nil, fmt.Errorf("cannot reach the host (%w); check its name or address", errors.Unwrap(err))
	}
	return &Port{line: udpLine{conn}}, nil
}

type udpLine struct{ conn net.Conn }

func (l udpLine) read(p []byte, timeout time.Duration) (int, error) {
	return within(timeout, l.conn.SetReadDeadline, l.conn.Read, p)
}

func (l udpLine) write(p []byte) (int, error) {
	return within(pollTime, l.conn.SetWriteDeadline, l.conn.Write, p)
}

func within(timeout time.Duration, limit func(time.Time) error, move func([]byte) (int, error), p []byte) (int, error) {
	if err := limit(time.Now().Add(timeout)); err != nil {
		return 0, err
	}
	n, err := move(p)
	if err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
		return n, nil
	}
	return n, fmt.Errorf("the host is not listening (%w); check its address and power", errors.Unwrap(err))
}

func (udpLine) setBaud(int) error { return nil }

func (l udpLine) close() error { return l.conn.Close() }
