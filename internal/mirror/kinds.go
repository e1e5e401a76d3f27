package mirror

import (
	"fmt"
	"slices"
	"strings"

	"scanline/internal/mirror/adalight"
	"scanline/internal/mirror/adapter"
	"scanline/internal/mirror/ddp"
	"scanline/internal/mirror/device"
	"scanline/internal/mirror/mp3"
	"scanline/internal/mirror/port"
	"scanline/internal/mirror/tpm2"
	"scanline/internal/mirror/zedmd"
)

// Kinds is every protocol, in menu order.
var Kinds = []*device.Kind{
	adapter.Kind,
	adalight.Kind,
	tpm2.Kind,
	zedmd.Kind,
	ddp.Kind,
	mp3.Kind,
}

// Spec is a chosen device. Its String method gives the text that Parse reads.
type Spec = device.Spec

// Parse reads KIND:PORT[,key=value...].
func Parse(text string) (Spec, error) {
	name, rest, _ := strings.Cut(text, ":")
	names := make([]string, len(Kinds))
	for i, kind := range Kinds {
		if names[i] = kind.Name; strings.EqualFold(strings.TrimSpace(name), kind.Name) {
			spec, err := kind.Spec(rest)
			if err != nil {
				return Spec{}, fmt.Errorf("mirror %q: %w", text, err)
			}
			return spec, nil
		}
	}
	return Spec{}, fmt.Errorf("mirror %q: write KIND:PORT, where KIND is one of %s", text, strings.Join(names, ", "))
}

// ParseAll reads several specs, and refuses two for one device.
func ParseAll(texts []string) ([]Spec, error) {
	var specs []Spec
	for _, text := range texts {
		spec, err := Parse(text)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(specs, func(earlier Spec) bool { return SameDevice(earlier, spec) }) {
			return nil, fmt.Errorf("mirror %q: that port is given twice; keep one", text)
		}
		specs = append(specs, spec)
	}
	return specs, nil
}

// SpecFor returns a kind's spec for a listed port, pinned to the USB device
// that is on it now.
func SpecFor(kind *device.Kind, listed port.Listed) (Spec, error) {
	spec, err := kind.Spec(listed.Path)
	if err != nil || listed.Identity() == "" {
		return spec, err
	}
	return spec.With(device.USB.Key, listed.Identity())
}

// SameDevice reports whether two specs would drive one device.
func SameDevice(a, b Spec) bool {
	if a.Has(device.USB) && b.Has(device.USB) {
		identity := a.Text(device.USB)
		return strings.EqualFold(identity, b.Text(device.USB)) && (port.Unique(identity) || port.Same(a.Port, b.Port))
	}
	return port.Same(a.Port, b.Port)
}
