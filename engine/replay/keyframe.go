package replay

import (
	"fmt"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"scanline/engine"
)

const maxStateBytes = 4 << 20

// stateEncoding sorts field names, so that one state has one encoding.
var stateEncoding, _ = cbor.CoreDetEncOptions().EncMode()

// takeKeyframe stores a state as CBOR, by field name, so that a later release
// can read it after adding, dropping or widening fields.
func takeKeyframe(run *engine.Run, state any, tick int) Keyframe {
	encoded, err := stateEncoding.Marshal(withoutZeros(reflect.ValueOf(state).Elem()))
	if err != nil {
		panic(err) // only for a state that breaks the engine's contract
	}
	return Keyframe{Tick: tick, Rules: run.Mode.Rules, Hash: engine.HashState(state), State: deflate(encoded)}
}

// withoutZeros leaves out zero fields and the zero ends of arrays. Most of a
// state is empty slots, and a decoder fills them in again.
func withoutZeros(value reflect.Value) any {
	switch value.Kind() {
	case reflect.Struct:
		fields := map[string]any{}
		addFields(fields, value)
		return fields
	case reflect.Array:
		used := value.Len()
		for used > 0 && value.Index(used-1).IsZero() {
			used--
		}
		elements := make([]any, used)
		for i := range elements {
			elements[i] = withoutZeros(value.Index(i))
		}
		return elements
	}
	return value.Interface()
}

// addFields flattens embedded structs, as the decoder expects.
func addFields(fields map[string]any, value reflect.Value) {
	for i := range value.NumField() {
		field := value.Field(i)
		if field.IsZero() {
			continue
		}
		if about := value.Type().Field(i); about.Anonymous && field.Kind() == reflect.Struct {
			addFields(fields, field)
		} else {
			fields[about.Name] = withoutZeros(field)
		}
	}
}

func (k Keyframe) restore(game engine.Game) error {
	encoded, err := inflate(k.State, maxStateBytes)
	if err == nil {
		reflect.ValueOf(game.State()).Elem().SetZero()
		err = cbor.Unmarshal(encoded, game.State())
	}
	if err != nil {
		return fmt.Errorf("the snapshot at tick %d is damaged: %w", k.Tick, err)
	}
	return nil
}
