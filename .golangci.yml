version: "2"
run:
  build-tags: [window, firmware, installed, soak]
linters:
  default: standard
  enable: [depguard, errorlint, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    misspell:
      mode: restricted
    depguard:
      rules:
        only-desktop-knows-ebitengine:
          files: ["!**/internal/desktop/**", "!$test"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: only internal/desktop opens a window
        games-are-pure:
          list-mode: strict
          files: ["**/games/**", "!$test"]
          allow: [$gostd, scanline/engine, scanline/assets, scanline/games/]
          deny:
            - {pkg: os, desc: a game is a pure function of seed and input}
            - {pkg: time, desc: a game counts ticks}
            - {pkg: math/rand, desc: a game draws from engine/random}
        engine-stands-alone:
          files: ["**/engine/**"]
          deny:
            - {pkg: scanline/internal, desc: the engine is below the program}
            - {pkg: scanline/games, desc: the engine knows no game}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
