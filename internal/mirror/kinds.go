package mirror

import (
	"fmt"
	"strings"

	"scanline/internal/mirror/adalight"
	"scanline/internal/mirror/ddp"
	"scanline/internal/mirror/device"
	"scanline/internal/mirror/tpm2"
	"scanline/internal/mirror/zedmd"
)

// Kinds is every protocol, in menu order.
var Kinds = []*device.Kind{
	adalight.Kind,
	tpm2.Kind,
	zedmd.Kind,
	ddp.Kind,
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
