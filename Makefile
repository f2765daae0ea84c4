# SITE_URL is where the site will be hosted. Links made on the desktop or inside a frame point there.
export SITE_URL

# VERSION names the build in About and in --version.
VERSION ?= $(shell git describe --tags --always --dirty)
export VERSION

# RELAY_URL is the ntfy server that carries matches with friends. With none they go by link alone.
# The default stands only here and only the builds for players get it, so that no test can hold it.
RELAY_URL ?= https://ntfy.sh
unexport RELAY_URL
WITH_RELAY := RELAY_URL='$(RELAY_URL)'

TOOLS := $(CURDIR)/.tools
GOLANGCI := $(TOOLS)/golangci-lint-2.15.0
ACTIONLINT := $(TOOLS)/actionlint-1.7.12

.PHONY: play run web quick test lint bench screenshots tour dist

play:
	$(WITH_RELAY) go run ./internal/tools/buildsite -serve

run:
	go run -ldflags='-X main.version=$(VERSION) -X main.siteURL=$(SITE_URL) -X main.relayURL=$(RELAY_URL)' .

web:
	$(WITH_RELAY) go run ./internal/tools/buildsite

# The tests that need no other program, with fewer cases in the long sweeps.
quick:
	go test -short $$(go list ./... | grep -v /e2e)
	@echo 'Left to make test: the real builds, the real relay and the longest sweeps.'

# The browser tests run from their own folder, where go test passes on what they say about being skipped.
# They spend much of their time waiting for animations, so three at once suit two cores.
test:
	go test $$(go list ./... | grep -v /e2e)
	cd internal/e2e && go test -parallel 3 -timeout 20m

lint: $(GOLANGCI) $(ACTIONLINT) node_modules
	go vet ./...
	$(GOLANGCI)/golangci-lint run
	GOOS=js GOARCH=wasm $(GOLANGCI)/golangci-lint run . ./internal/modes/online ./internal/platform/... ./internal/sound/... ./internal/storage/store/... --tests=false
	GOOS=windows go build . ./internal/cli
	GOOS=darwin GOARCH=arm64 go build . ./internal/cli
	$(ACTIONLINT)/actionlint
	npx eslint .
	npx tsc
	npx tsc --project .ci/tsconfig.worker.json

bench:
	go test -run '^$$' -bench . $$(go list ./... | grep -v /e2e)
	cd internal/e2e && go test -run '^$$' -bench . -benchtime 1x -timeout 30m

screenshots:
	cd internal/e2e && PICTURES=1 go test -run TestPictures

tour:
	mkdir -p tour
	cd internal/e2e && TOUR=$(CURDIR)/tour go test -run TestTour -timeout 40m

dist: web
	$(WITH_RELAY) go run ./internal/tools/dist

$(GOLANGCI):
	GOBIN=$@ go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(ACTIONLINT):
	GOBIN=$@ go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

node_modules: package-lock.json
	npm ci
	touch $@
