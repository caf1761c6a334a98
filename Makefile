# A thin face over the CMake presets.
.PHONY: build test clean

build:
	cmake --preset release
	cmake --build --preset release

test:
	cmake --preset debug
	cmake --build --preset debug
	ctest --preset debug

clean:
	rm -rf build
