package mirror

import "time"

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
	for last := time.Now(); ; {
		if h.config.FindAdapters {
			h.followAdapters()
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
