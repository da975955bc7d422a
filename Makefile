# PROBLEM and SOLVER narrow a target, BASE names a revision, and ARGS adds flags.
BIN := bin/solvebench
ALIGN := -ldflags=-funcalign=64
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
FLAGS = $(PROBLEM) $(addprefix --solver ,$(SOLVER)) $(ARGS)

.PHONY: help build compare check regress selftest bench test test-deep lint

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

build: ## build bin/solvebench
	@go build $(ALIGN) -o $(BIN) ./cmd/solvebench

compare: build ## check the solvers, then rank them by speed
	@$(BIN) compare $(FLAGS)

check: build ## look for an input that breaks a solver
	@$(BIN) check $(FLAGS)

regress: build ## fail if the working tree is wrong or slower than BASE
	@$(BIN) regress $(if $(BASE),--base '$(BASE)') $(FLAGS)

selftest: build ## measure the gate's false alarms and power on this machine
	@$(BIN) selftest $(ARGS)

bench: ## run the Go benchmarks
	go test $(ALIGN) -run '^$$' -bench '$(if $(PROBLEM),/problem=$(PROBLEM)$$,.)' ./bench $(ARGS)

test: ## run the tests
	go test ./... $(ARGS)

test-deep: ## run the tests with many more cases and seeds
	SOLVEBENCH_DEEP=1 go test -count=1 -timeout=3h ./... $(ARGS)

lint: ## run gofmt, go vet and staticcheck, and type-check for macOS and Windows
	@test -z "$$(gofmt -l .)" || { gofmt -d .; exit 1; }
	go vet ./... && go run $(STATICCHECK) ./... && GOOS=darwin go vet ./... && GOOS=windows go vet ./...
