package mirror

import (
	"slices"
	"time"

	"scanline/internal/mirror/device"
	"scanline/internal/mirror/port"
)

const (
	watchGap = time.Second
	// sleepGap between two rounds means that the computer slept. Its ports may
	// then look open and yet lead nowhere.
	sleepGap = 5 * time.Second
)

// watch does the hub's slow chores until it is closed.
func (h *Hub) watch() {
	ticker := time.NewTicker(watchGap)
	defer ticker.Stop()
	var plugged []port.Listed
	for last := time.Now(); ; {
		if h.config.FindAdapters {
			plugged = h.followAdapters(plugged)
		}
		select {
		case <-ticker.C:
		case <-h.closed:
			return
		}
		now := time.Now()
		h.checkOn(last, now)
		last = now
	}
}

func (h *Hub) checkOn(last, now time.Time) {
	// Round leaves the wall clock, the only one that runs during sleep everywhere.
	slept := now.Round(0).Sub(last.Round(0)) > sleepGap
	for _, o := range h.all() {
		o.measure(now)
		if slept {
			o.cut()
		}
	}
}

// followAdapters connects the adapters that have appeared since before, drops
// the ones that it connected and that have gone, and returns those there now.
func (h *Hub) followAdapters(before []port.Listed) []port.Listed {
	ports, err := h.config.List()
	if err != nil {
		return before
	}
	var now []port.Listed
	for _, listed := range ports {
		if listed.IsAdapter() {
			now = append(now, listed)
		}
	}
	for _, listed := range before {
		if !slices.Contains(now, listed) {
			h.editAdapter(listed, h.dropIfFound)
		}
	}
	for _, listed := range now {
		if !slices.Contains(before, listed) {
			h.editAdapter(listed, h.addIfNew)
		}
	}
	return now
}

func (h *Hub) editAdapter(listed port.Listed, change func(Spec, []*output, int) []*output) {
	kind := Kinds[max(0, slices.IndexFunc(Kinds, func(kind *device.Kind) bool { return kind.Name == "adapter" }))]
	if spec, err := SpecFor(kind, listed); err == nil && kind.Name == "adapter" {
		h.edit(spec, func(outputs []*output, i int) []*output { return change(spec, outputs, i) })
	}
}

func (h *Hub) addIfNew(spec Spec, outputs []*output, i int) []*output {
	if i >= 0 {
		return outputs
	}
	return append(outputs, h.start(spec, true))
}

func (h *Hub) dropIfFound(_ Spec, outputs []*output, i int) []*output {
	if i < 0 || !outputs[i].status().Found {
		return outputs
	}
	h.retire(outputs[i], skipLast)
	return slices.Delete(outputs, i, i+1)
}
