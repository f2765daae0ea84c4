version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gochecknoglobals
    - gochecknoinits
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # In duel.DuelBegan and duel.DuelPreview the first word is the game and the second one of its duels.
      - path: duel/(event|preview).go
        linters: [revive]
        text: stutters
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - tournament-duel
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
