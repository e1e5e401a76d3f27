package mirror

import (
	"slices"

	"scanline/internal/mirror/adapter"
	"scanline/internal/mirror/port"
)

// followAdapters connects the adapters that have appeared since it last looked,
// and drops those it connected that have gone. An adapter that the user removes
// therefore stays off until it is plugged in again.
func (h *Hub) followAdapters() {
	now, err := h.config.List()
	if err != nil {
		return
	}
	before := *h.ports.Swap(&now)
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
}

// adapterSpecs returns a spec for each adapter among ports that is not among except.
func adapterSpecs(ports, except []port.Listed) (specs []Spec) {
	for _, listed := range ports {
		if !listed.IsAdapter() || slices.Contains(except, listed) {
			continue
		}
		if spec, err := SpecFor(adapter.Kind, listed); err == nil {
			specs = append(specs, spec)
		}
	}
	return specs
}
