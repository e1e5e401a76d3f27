package mirror

import "slices"

// Set adds a device, or changes the one that is already there. A change to Live
// settings alone keeps the connection.
func (h *Hub) Set(spec Spec) {
	h.edit(spec, func(outputs []*output, i int) []*output {
		switch {
		case i < 0:
			return append(outputs, h.start(spec, false))
		case outputs[i].status().Spec.SameLink(spec):
			outputs[i].adjust(spec)
		default:
			testing := outputs[i].status().Testing
			h.retire(outputs[i], skipLast)
			outputs[i] = h.start(spec, false)
			outputs[i].setTesting(testing)
		}
		return outputs
	})
}

// Remove darkens a device and lets go of it, without waiting for either.
func (h *Hub) Remove(spec Spec) { h.removeIf(spec, func(Status) bool { return true }) }

func (h *Hub) removeIf(spec Spec, doomed func(Status) bool) {
	h.edit(spec, func(outputs []*output, i int) []*output {
		if i < 0 || !doomed(outputs[i].status()) {
			return outputs
		}
		h.retire(outputs[i], skipLast)
		return slices.Delete(outputs, i, i+1)
	})
}

// Test shows the test card on a device in place of the game, or stops showing it.
func (h *Hub) Test(spec Spec, on bool) {
	h.edit(spec, func(outputs []*output, i int) []*output {
		if i >= 0 {
			outputs[i].setTesting(on)
		}
		return outputs
	})
}

// edit hands change a copy of the outputs, and the place of spec's device among
// them or -1. It does nothing once the hub is closed.
func (h *Hub) edit(spec Spec, change func(outputs []*output, i int) []*output) {
	h.changing.Lock()
	defer h.changing.Unlock()
	if isClosed(h.closed) {
		return
	}
	outputs := slices.Clone(h.all())
	i := slices.IndexFunc(outputs, func(o *output) bool { return SameDevice(o.status().Spec, spec) })
	outputs = change(outputs, i)
	h.outputs.Store(&outputs)
}

// start runs a new output once the retired ones, which may hold its port, are gone.
func (h *Hub) start(spec Spec, found bool) *output {
	o := newOutput(spec, found, h.config)
	go o.run(h.vacated)
	return o
}

func (h *Hub) retire(o *output, ending ending) {
	earlier, vacated := h.vacated, make(chan struct{})
	h.vacated = vacated
	go func() {
		o.leave(ending)
		<-earlier
		close(vacated)
	}()
}
