package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"text/tabwriter"
	"time"

	"scanline/engine"
	"scanline/engine/lines"
	"scanline/internal/mirror"
	"scanline/internal/mirror/port"
)

type devicesCmd struct {
	List devicesListCmd `cmd:"" default:"1" help:"List serial ports and what is known of each. None is opened."`
	Test devicesTestCmd `cmd:"" help:"Show the test card until Ctrl-C, and print how each device is doing."`
}

type devicesListCmd struct{}

func (devicesListCmd) Run() error {
	ports, err := port.List()
	if err != nil {
		return fmt.Errorf("cannot list serial ports: %w", err)
	}
	if len(ports) == 0 {
		_, err := fmt.Println("No serial ports found. Plug a device in, with a cable that carries data.")
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PORT\tUSB\tDEVICE")
	for _, listed := range ports {
		name := cmp.Or(listed.Name(), "-")
		if listed.IsAdapter() {
			name += " (connects by itself)"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", lines.Safe(listed.Path), cmp.Or(listed.Identity(), "-"), lines.Safe(name))
	}
	return table.Flush()
}

type devicesTestCmd struct {
	Specs   []string `arg:"" sep:"none" name:"kind:port" help:"Devices, each written as for --mirror."`
	Seconds uint     `placeholder:"N" help:"Stop after N seconds."`
}

func (c *devicesTestCmd) Run(ctx context.Context) error {
	specs, err := mirror.ParseAll(c.Specs)
	if err != nil {
		return err
	}
	hub := mirror.New(mirror.Config{Card: soundCard(), Warn: warn}, specs...)
	defer hub.Close()
	for _, spec := range specs {
		hub.Test(spec, true)
	}
	ticker := time.NewTicker(time.Second / engine.TicksPerSecond)
	defer ticker.Stop()
	for tick := uint(1); ctx.Err() == nil && (c.Seconds == 0 || tick <= c.Seconds*engine.TicksPerSecond); tick++ {
		hub.Tick(mirror.DrawTestCard)
		if <-ticker.C; tick%engine.TicksPerSecond == 0 {
			printStatuses(hub.Statuses())
		}
	}
	for _, status := range hub.Statuses() {
		if status.State != mirror.Live {
			return fmt.Errorf("%s:%s is not working", status.Spec.Kind.Name, status.Spec.Port)
		}
	}
	return nil
}

func printStatuses(statuses []mirror.Status) {
	for _, status := range statuses {
		line := fmt.Sprintf("%s: %s", status.Spec.Port, status.State)
		if status.State == mirror.Live {
			line += fmt.Sprintf(", %s, %s", status.Device(), status.Rates())
		}
		if status.Report != "" {
			line += ", " + status.Report
		}
		fmt.Println(lines.Safe(line))
	}
}
