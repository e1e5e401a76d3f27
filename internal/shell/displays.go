package shell

import (
	"cmp"
	"net/netip"
	"path/filepath"
	"strconv"

	"scanline/engine/lines"
	"scanline/internal/mirror"
	"scanline/internal/mirror/device"
)

func (s *Shell) openDisplays() { s.push(s.newPage("Displays", s.displayRows)) }

func (s *Shell) displayRows() (rows []row) {
	for _, status := range s.Hub.Statuses() {
		rows = append(rows, row{
			label: displayName(status.Spec), value: condition(status), help: diagnosis(status),
			choose: func() { s.push(s.newDisplay(status.Spec)) },
		})
	}
	return append(rows, row{
		label: "Add a display", choose: func() { s.push(s.newPage("Which kind?", s.kindRows)) },
		help: "An LED panel, a TV, a monitor or an MP3 module. A Scanline adapter connects by itself.",
	})
}

func displayName(spec mirror.Spec) string {
	return lines.Safe(spec.Kind.Title + " " + filepath.Base(spec.Port))
}

func condition(status mirror.Status) string {
	if status.State == mirror.Live {
		return status.Rates()
	}
	return status.State.String()
}

func diagnosis(status mirror.Status) string {
	switch {
	case status.Trouble != nil:
		return lines.Safe(status.Trouble.Error())
	case status.Report != "":
		return lines.Safe(status.Device() + ": " + status.Report)
	}
	return lines.Safe(status.Device())
}

func (s *Shell) kindRows() (rows []row) {
	for _, kind := range mirror.Kinds {
		rows = append(rows, row{label: kind.Title, help: kind.Help, choose: func() {
			if kind.UDPPort != 0 {
				s.push(s.newAddressPage(kind))
			} else {
				s.push(s.newPage("Which port?", func() []row { return s.portRows(kind) }))
			}
		}})
	}
	return rows
}

func (s *Shell) portRows(kind *device.Kind) (rows []row) {
	for _, listed := range s.Hub.Ports() {
		rows = append(rows, row{
			label: lines.Safe(filepath.Base(listed.Path)), value: lines.Safe(listed.Name()),
			help:   lines.Safe(cmp.Or(listed.Identity(), listed.Path)) + ". Unsure? Unplug the display, and see which port goes.",
			choose: func() { s.addDisplay(mirror.SpecFor(kind, listed)) },
		})
	}
	if rows == nil {
		return []row{{label: "No ports yet", help: "Plug the display in, with a cable that carries data."}}
	}
	return rows
}

// newAddressPage spells an IPv4 address with a pad.
func (s *Shell) newAddressPage(kind *device.Kind) *page {
	address := [4]byte{192, 168, 1, 100}
	return s.newPage("Address", func() (rows []row) {
		text := netip.AddrFrom4(address).String()
		for i, label := range []string{"First", "Second", "Third", "Last"} {
			rows = append(rows, row{
				label: label, value: strconv.Itoa(int(address[i])), help: "WLED shows its address under WiFi Setup.",
				adjust: func(step int) { address[i] += byte(step) },
			})
		}
		return append(rows, row{label: "Connect to", value: text, choose: func() { s.addDisplay(kind.Spec(text)) }})
	})
}

// addDisplay goes from the pages that chose a device to its own.
func (s *Shell) addDisplay(spec mirror.Spec, err error) {
	if err != nil {
		s.refuse(err)
		return
	}
	if status, ok := s.statusOf(spec); ok && status.Spec.Kind == spec.Kind {
		spec = status.Spec // with the settings that it already has
	}
	s.Hub.Set(spec)
	s.remember(spec, true)
	s.pop()
	s.replace(s.newDisplay(spec))
}
