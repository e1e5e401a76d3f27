//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"scanline/e2e/xvfb"
)

const (
	patience = 30 * time.Second
	// settleTime lets a scene's transition end before the next key or measurement.
	settleTime = 400 * time.Millisecond
)

type bench struct {
	server *xvfb.Server
	folder string
}

func (b bench) measureLaunch(s *subject, counted bool) error {
	program, took, err := b.launch(s)
	if err != nil {
		return err
	}
	stop(program)
	if counted {
		s.launchMillis = append(s.launchMillis, took.Seconds()*1000)
	}
	return nil
}

func (b bench) measureRunning(s *subject) error {
	program, _, err := b.launch(s)
	if err != nil {
		return err
	}
	percent, err := b.watch(s, program.Process.Pid)
	stop(program)
	s.cpuPercent = append(s.cpuPercent, percent)
	peakKibibytes := program.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	s.peakMegabytes = append(s.peakMegabytes, float64(peakKibibytes)*1024/1e6)
	return err
}

// watch brings a program to the subject's state and returns its CPU use there, in percent of a core.
func (b bench) watch(s *subject, pid int) (float64, error) {
	time.Sleep(settleTime)
	for _, key := range s.keys {
		if _, err := b.server.Do("key", key); err != nil {
			return 0, err
		}
		time.Sleep(settleTime)
	}
	time.Sleep(s.rest)
	start := time.Now()
	before, errBefore := cpuTime(pid)
	time.Sleep(*watchTime)
	after, errAfter := cpuTime(pid)
	return 100 * float64(after-before) / float64(time.Since(start)), errors.Join(errBefore, errAfter)
}

// cpuTime reads the clock that clock_getcpuclockid(3) gives for a process.
func cpuTime(pid int) (time.Duration, error) {
	const schedulerClock = 2
	var spent unix.Timespec
	err := unix.ClockGettime(int32(^pid<<3|schedulerClock), &spent)
	return time.Duration(spent.Nano()), err
}

// launch starts a subject in a fresh home folder and waits for its first picture.
func (b bench) launch(s *subject) (program *exec.Cmd, took time.Duration, err error) {
	home, err := b.newHome(s)
	if err = errors.Join(err, b.await(false)); err != nil {
		return nil, 0, err
	}
	program = exec.Command(s.command[0], s.command[1:]...)
	program.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "DISPLAY=" + b.server.Display,
		"XDG_CACHE_HOME=" + b.folder, "LANG=C.UTF-8", "SDL_AUDIODRIVER=dummy",
	}
	start := time.Now()
	if err := program.Start(); err != nil {
		return nil, 0, err
	}
	if err := b.await(true); err != nil {
		stop(program)
		return nil, 0, fmt.Errorf("%s: %w", s.name, err)
	}
	return program, time.Since(start), nil
}

func (b bench) newHome(s *subject) (string, error) {
	home, err := os.MkdirTemp(b.folder, "home")
	if err != nil {
		return "", err
	}
	for name, text := range s.files {
		path := filepath.Join(home, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644))
	}
	return home, err
}

// await polls the screen until it is lit, or dark.
func (b bench) await(wantLit bool) error {
	for start := time.Now(); time.Since(start) < patience; time.Sleep(2 * time.Millisecond) {
		if lit, err := b.server.Lit(); lit == wantLit || err != nil {
			return err
		}
	}
	return errors.New("the screen did not change")
}

// stop ends a program, which then reports only that it was killed.
func stop(program *exec.Cmd) {
	_ = program.Process.Kill()
	_ = program.Wait()
}
