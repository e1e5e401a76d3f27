package port

import "go.bug.st/serial/enumerator"

// list passes no filter, as one would turn on probing of the USB devices.
func list() ([]Listed, error) {
	details, err := enumerator.GetDetailedPortsList()
	ports := make([]Listed, len(details))
	for i, port := range details {
		ports[i] = Listed{Path: port.Name, Serial: port.SerialNumber, Product: port.Product}
		if port.IsUSB {
			ports[i].ID = port.VID + ":" + port.PID
		}
	}
	return ports, err
}
