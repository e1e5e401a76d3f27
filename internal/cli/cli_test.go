package cli_test

import (
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"scanline/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"scanline": func() { os.Exit(cli.Main()) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
				env.Setenv(name, env.WorkDir)
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"refused": refused, "size": size},
	})
}

// refused PATTERN ARG... expects the program to fail with one line, which holds the pattern.
func refused(ts *testscript.TestScript, _ bool, args []string) {
	if ts.Exec("scanline", args[1:]...) == nil {
		ts.Fatalf("it succeeded")
	}
	complaint := ts.ReadFile("stderr")
	if !regexp.MustCompile(`\Ascanline: .*`+args[0]+`.*\n\z`).MatchString(complaint) || ts.ReadFile("stdout") != "" {
		ts.Fatalf("it said %q", complaint)
	}
}

// size FILE BYTES checks a file's length.
func size(ts *testscript.TestScript, _ bool, args []string) {
	if got := strconv.Itoa(len(ts.ReadFile(args[0]))); got != args[1] {
		ts.Fatalf("%s has %s bytes", args[0], got)
	}
}
