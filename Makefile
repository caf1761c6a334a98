# A thin face over the CMake presets. Each target first installs the packages that it lacks.
.PHONY: build test lint format clean

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

build:
	@scripts/install-packages build
	cmake --preset release
	cmake --build --preset release

test:
	@scripts/install-packages test
	cmake --preset debug
	cmake --build --preset debug
	ctest --preset debug --parallel $(JOBS)

lint:
	@scripts/install-packages lint
	scripts/sources | xargs clang-format --dry-run --Werror
	cmake --preset lint
	cmake --build --preset lint
	scripts/sources | grep -E '\.c(pp)?$$' | \
	    xargs -P $(JOBS) -n 1 clang-tidy -p build/lint --quiet --extra-arg=-fno-caret-diagnostics

format:
	@scripts/install-packages format
	scripts/sources | xargs clang-format -i

clean:
	rm -rf build
