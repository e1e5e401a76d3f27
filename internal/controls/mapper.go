package controls

import (
	"maps"
	"slices"

	"scanline/engine/input"
)

// Tick is what the user asked for on one tick.
type Tick struct {
	// Frame is for the game.
	Frame input.Frame
	// Menu is the buttons held on any device, with sticks as directions.
	Menu    input.Buttons
	Pointer Pointer
	// Hotkeys are those that went down on this tick.
	Hotkeys Hotkeys
	// Active is true when someone is touching a control.
	Active bool
	// PadLost and FocusLost are true for one tick, and should pause a game.
	PadLost, FocusLost bool
}

// Mapper turns each tick's Raw into a Tick. It allocates only when a device
// arrives or the bindings change.
type Mapper struct {
	config   Config
	keySets  [len(KeySets)]device
	menuKeys keymap
	pads     []*device
	adapters []*device
	// live is the devices that can play now; latest is the one last pressed, or nil.
	live   []*device
	latest *device

	seating seating
	mouse   mouseState
	capture capture
	// spent buttons finished a capture, and menus ignore them until they come up.
	spent     input.Buttons
	hotkeys   Hotkeys
	unfocused bool
	keyCap    func(Key) string
	rumbles   []Rumble
}

// NewMapper returns a Mapper on which every device drives player 1.
func NewMapper(config Config) *Mapper {
	m := &Mapper{}
	m.SetConfig(config)
	return m
}

// Config returns a copy of the controls in force.
func (m *Mapper) Config() Config {
	config, _ := m.config.Checked()
	return config
}

// SetConfig changes the controls. Faulty settings take their defaults: see Config.Checked.
func (m *Mapper) SetConfig(config Config) {
	m.config, _ = config.Checked()
	for i, name := range KeySets {
		m.keySets[i].index, m.keySets[i].keys = i, newKeymap(m.config.Keys[name])
	}
	for _, d := range m.pads {
		d.controls = newPadmap(m.padBindings(&d.raw))
	}
	m.layerMenuKeys()
}

// layerMenuKeys gives each key one meaning in menus, that of the sets in use if they bind it.
func (m *Mapper) layerMenuKeys() {
	m.menuKeys = maps.Clone(lifeline)
	maps.Copy(m.menuKeys, m.keySets[0].keys)
	sets := m.liveKeySets()
	for i := range slices.Backward(sets) {
		maps.Copy(m.menuKeys, sets[i].keys)
	}
}

func (m *Mapper) liveKeySets() []device {
	if m.seating.apart() {
		return m.keySets[1:]
	}
	return m.keySets[:1]
}

// Update maps one tick. Adapters are the buttons of the display adapters now connected.
func (m *Mapper) Update(raw *Raw, adapters []input.Pad) Tick {
	m.keyCap = raw.KeyCap
	tick := Tick{FocusLost: raw.Unfocused && !m.unfocused}
	m.unfocused = raw.Unfocused
	tick.PadLost = m.readDevices(raw, adapters)
	tick.Hotkeys = m.readHotkeys(raw)
	tick.Menu = m.menuButtons(raw)
	tick.Pointer = m.mouse.update(raw.Mouse)
	tick.Active = tick.Menu != 0 || len(raw.Keys) > 0 || tick.Pointer.used()

	if m.Capturing() {
		m.listen(raw, tick.Hotkeys)
		m.spent = ^input.Buttons(0)
		return Tick{Active: true}
	}
	m.spent &= tick.Menu
	tick.Menu &^= m.spent
	m.seatNewcomers()
	tick.Frame = m.frame()
	return tick
}

func (m *Mapper) readDevices(raw *Raw, adapters []input.Pad) (lost bool) {
	// Every set is read, so that a key held while the sets change is no new press.
	for i := range m.keySets {
		set := &m.keySets[i]
		set.set(input.Pad{Buttons: set.keys.read(raw.Keys)})
	}
	padLost, adapterLost := m.readPads(raw.Pads), m.readAdapters(adapters)

	m.live = m.live[:0]
	sets := m.liveKeySets()
	for i := range sets {
		m.live = append(m.live, &sets[i])
	}
	m.live = append(append(m.live, m.pads...), m.adapters...)
	for _, d := range m.live {
		if d.pressed != 0 {
			m.latest = d
		}
	}
	return padLost || adapterLost
}

func (m *Mapper) readHotkeys(raw *Raw) Hotkeys {
	var held Hotkeys
	for _, key := range raw.Keys {
		held |= hotkeys[key]
	}
	pressed := held &^ m.hotkeys
	m.hotkeys = held
	return pressed
}

func (m *Mapper) menuButtons(raw *Raw) input.Buttons {
	buttons := m.menuKeys.read(raw.Keys)
	for _, d := range m.live {
		buttons |= d.menu
	}
	if raw.Mouse.Right {
		buttons |= input.B
	}
	return buttons
}

func (m *Mapper) frame() (frame input.Frame) {
	for _, d := range m.live {
		if player := m.playerOf(d); player >= 0 {
			merge(&frame[player], d.pad)
		}
	}
	m.mouse.drive(&frame[0])
	if m.seating.takeTurns {
		for player := range m.seating.players {
			frame[player] = frame[0]
		}
	}
	return frame
}
