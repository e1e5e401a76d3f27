package mirror

import (
	"slices"

	"scanline/internal/mirror/adapter"
	"scanline/internal/mirror/port"
)

// followAdapters connects the adapters that have appeared since before, drops
// those it connected that have gone, and returns the ones there now. An adapter
// that the user removes therefore stays off until it is plugged in again.
func (h *Hub) followAdapters(before []port.Listed) []port.Listed {
	ports, err := h.config.List()
	if err != nil {
		return before
	}
	now := slices.DeleteFunc(slices.Clone(ports), func(listed port.Listed) bool { return !listed.IsAdapter() })
	for _, spec := range adapterSpecs(before, now) {
		h.removeIf(spec, func(status Status) bool { return status.Found })
	}
	for _, spec := range adapterSpecs(now, before) {
		h.edit(spec, func(outputs []*output, i int) []*output {
			if i >= 0 {
				return outputs // The user has already said what is on this port.
			}
			return append(outputs, h.start(spec, true))
		})
	}
	return now
}

// adapterSpecs returns a spec for each of ports that is not among except.
func adapterSpecs(ports, except []port.Listed) (specs []Spec) {
	for _, listed := range ports {
		if spec, err := SpecFor(adapter.Kind, listed); err == nil && !slices.Contains(except, listed) {
			specs = append(specs, spec)
		}
	}
	return specs
}
