package engine

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"reflect"
)

// Hash digests a game's state, to the same value on every machine.
func Hash(game Game) uint64 { return HashState(game.State()) }

// HashState is Hash for what State returns.
func HashState(state any) uint64 {
	digest := fnv.New64a()
	if err := binary.Write(digest, binary.LittleEndian, state); err != nil {
		panic(fmt.Sprintf("engine: a state may hold only sized integers and bools: %v", err))
	}
	return digest.Sum64()
}

// Snapshot is a copy of a game's state in memory.
type Snapshot struct{ state reflect.Value }

// Take copies the state. Only the first call allocates.
func (s *Snapshot) Take(game Game) {
	state := reflect.ValueOf(game.State()).Elem()
	if !s.state.IsValid() {
		s.state = reflect.New(state.Type()).Elem()
	}
	s.state.Set(state)
}

// Restore puts the state back, into any game of the same Setup.
func (s *Snapshot) Restore(game Game) { reflect.ValueOf(game.State()).Elem().Set(s.state) }

// State points to the copy.
func (s *Snapshot) State() any { return s.state.Addr().Interface() }
