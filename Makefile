# PROBLEM and SOLVER narrow a target, BASE names a revision, and ARGS adds flags.
BIN := bin/solvebench
ALIGN := -funcalign=64
VERSION = $$(test -e .git && git describe --tags --always --dirty)
LDFLAGS = -s -w $(ALIGN) -X github.com/solvebench/solvebench/internal/record.stamped=$(VERSION)
DIST := dist
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
FUZZTIME ?= 30s
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
FLAGS = $(PROBLEM) $(addprefix --solver ,$(SOLVER)) $(ARGS)

.PHONY: help build dist compare check regress baseline readme selftest bench test test-deep fuzz lint

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

build: ## build bin/solvebench
	@go build -ldflags "$(LDFLAGS)" -o $(BIN) ./cmd/solvebench

dist: ## write an archive for each of PLATFORMS to dist/
	@go run ./internal/tools/dist -out '$(DIST)' -ldflags "$(LDFLAGS)" $(PLATFORMS)

compare: build ## check the solvers, then rank them by speed
	@$(BIN) compare $(FLAGS)

check: build ## look for an input that breaks a solver
	@go build -cover -coverpkg=./cmd/...,./solvers/... -o $(BIN)-covered ./cmd/solvebench
	@$(BIN) check --covered $(BIN)-covered $(FLAGS)

regress: build ## fail if the working tree is wrong or slower than BASE
	@$(BIN) regress $(if $(BASE),--base '$(BASE)') $(FLAGS)

baseline: build ## measure results/baseline.txt again, and remake the README from it
	@rm -rf bin/baseline && $(BIN) compare --out bin/baseline $(ARGS) && cp bin/baseline/runs/*.txt results/baseline.txt && $(MAKE) -s readme

readme: ## remake the README's figures and chart from results/baseline.txt
	@go run ./internal/tools/readme

selftest: build ## measure the gate's false alarms and power on this machine
	@$(BIN) selftest $(ARGS)

bench: ## run the Go benchmarks
	go test -ldflags=$(ALIGN) -run '^$$' -bench '$(if $(PROBLEM),/problem=$(PROBLEM)$$,.)' ./bench $(ARGS)

# lint runs go vet. With fewer collections, the linker and the tests are quicker.
test: ## run the tests
	GOGC=400 go test -vet=off ./... $(ARGS)

# props takes the longest, so it starts first. Many tests wait out a cap, so more of them run than two cores would.
test-deep: ## run the tests with many more cases and seeds
	SOLVEBENCH_DEEP=1 go test -count=1 -timeout=1h -p=3 -parallel=3 ./props ./... $(ARGS)

fuzz: ## run each fuzz test for FUZZTIME
	@grep -rEo --include='*_test.go' '^func Fuzz[[:alnum:]_]*' . | while IFS=': ' read -r file _ name; do \
		echo "$$name in $$file"; go test "$${file%/*}" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x $(ARGS) || exit; done

lint: ## run gofmt, go vet and staticcheck, and type-check for macOS and Windows
	@test -z "$$(gofmt -l .)" || { gofmt -d .; exit 1; }
	go vet ./... && go run $(STATICCHECK) ./... && GOOS=darwin go vet ./... && GOOS=windows go vet ./...
