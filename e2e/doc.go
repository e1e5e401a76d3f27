// Package e2e tests the built program as a player meets it. The tests need the
// "window" build tag and an X server: run them with `make test-window`.
package e2e
