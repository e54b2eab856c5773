version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exptostd
    - funlen
    - gochecknoinits
    - gocognit
    - gocritic
    - godox
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - predeclared
    - revive
    - testifylint
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        only-the-window-imports-ebitengine:
          files: ["!**/game/ui/**"]
          deny:
            - pkg: github.com/hajimehoshi/ebiten
              desc: the rules, the bots and the commands run without a display
        only-main-imports-the-window:
          files: ["**/game/**", "!**/game/ui/**"]
          deny:
            - pkg: skirmish/game/ui
              desc: main.go hands the window to the commands
    funlen:
      lines: 70
      statements: 50
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - name: exported
          disabled: true # a name that explains itself needs no comment
        - name: file-length-limit
          arguments: [{ max: 500 }]
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [funlen, misspell] # tests misspell on purpose

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [skirmish]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  allow-parallel-runners: true
