# A thin face over the CMake presets. Each target first installs the packages that it lacks.
.PHONY: build build-js demo bench docs animation recipes picture test test-frames test-js lint lint-js format clean
.PHONY: size bench-three dist test-packages windows test-cross bullet-camera score-physics
.PHONY: build-playground playground release-surface bench-limits tune test-models soak fuzz

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
WITH_NODE = folder=$$(scripts/find-node) && PATH="$$folder:$$PATH" &&

build:
	@scripts/install-packages build
	cmake --preset release
	cmake --build --preset release

demo: build
	@scripts/demo

docs: build node_modules/.package-lock.json
	@scripts/install-packages wasm
	$(WITH_NODE) npm run docs
	build/bin/dollygrip fields --markdown > build/fields.md
	mv build/fields.md docs/fields.md

# The README's animation: the lap's first seconds, at every second row of 60 a second.
# Every frame is a key frame, since lossy differences leave stale blocks on flat walls.
animation: build
	@scripts/install-packages animation
	rm -rf build/animation && mkdir build/animation
	build/bin/dollygrip course --level build/animation/course.obj --route build/animation/route.csv
	build/bin/dollygrip render --level build/animation/course.obj --route build/animation/route.csv \
	    --to 7 --every 2 --size 416x234 --out build/animation \
	    --label dollygrip --versus spring-arm --versus-label "a plain spring arm"
	img2webp -kmax 1 -lossy -q 58 -m 4 -d 33 build/animation/frame-*.png -o docs/spring-arm.webp

# The moving pictures of docs/recipes.md, from one play of examples/action.c.
recipes: build
	@scripts/install-packages animation
	rm -rf build/recipes && mkdir -p build/recipes docs/recipes
	build/bin/dollygrip-film build/recipes
	for name in $$(ls build/recipes | sed 's/-[0-9]*\.png//' | uniq); do \
	    img2webp -kmax 1 -lossy -q 45 -m 4 -d 50 build/recipes/$$name-*.png -o docs/recipes/$$name.webp; \
	done

# The README's picture of the cutaway: the camera is behind a wall of the course's hall.
picture: build
	@scripts/install-packages animation
	mkdir -p build/picture
	build/bin/dollygrip course --level build/picture/course.obj --route build/picture/route.csv
	build/bin/dollygrip render --level build/picture/course.obj --route build/picture/route.csv \
	    --rig cutaway --from 8.1 --to 8.2 --frames 1 --size 560x350 --out build/picture \
	    --label "the cutaway" --versus third-person --versus-label "a boom"
	cwebp -quiet -q 85 -sharp_yuv build/picture/frame-000000.png -o docs/cutaway.webp

test:
	@scripts/install-packages test
	cmake --preset debug
	cmake --build --preset debug
	ctest --preset debug --parallel $(JOBS)

# The cutaway's tests of pixels on every frame of their routes, where `test` takes a sample.
# It borrows the lint preset, which is the one that builds the tests optimised.
test-frames:
	@scripts/install-packages lint
	cmake --preset lint
	cmake --build --preset lint --target test-render
	DG_EVERY_FRAME=1 build/lint/bin/test-render --verbose --filter '@(secrecy|legibility|eye_map|any_level)/*'

# The share of the lines of src/ that the tests run. Counts add up, so the old ones go first.
.PHONY: coverage
coverage:
	@scripts/install-packages coverage
	cmake --preset coverage
	cmake --build --preset coverage
	find build/coverage -name '*.gcda' -delete
	ctest --preset coverage --parallel $(JOBS)
	scripts/coverage

# Every OBJ, glTF and FBX of assimp's test models, through the command under the sanitizers.
test-models:
	@scripts/install-packages models
	cmake --preset debug
	cmake --build --preset debug --target dollygrip-command
	tests/tools/models.sh build/debug/bin/dollygrip /usr/share/assimp/models

# Two simulated days of play, or ten million frames, where `test` takes four minutes. It borrows the lint preset too.
MINUTES ?= 2880
soak:
	@scripts/install-packages lint
	cmake --preset lint
	cmake --build --preset lint --target test-soak
	build/lint/bin/test-soak $(MINUTES)

FUZZ_SECONDS ?= 300
FUZZ_TARGETS ?= rigfile route trace checkpoint affordances api
fuzz:
	@scripts/install-packages fuzz
	cmake --preset fuzz
	cmake --build --preset fuzz
	scripts/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

# The npm package, in bindings/js/dist. Its build checks the types.
build-js: node_modules/.package-lock.json
	@scripts/install-packages wasm
	$(WITH_NODE) npm run build

# What two games download for their cameras, in build/size.json. It fails above their limits.
size: build-js
	@scripts/install-packages browser
	$(WITH_NODE) node --test tests/js/size.test.js

# The web playground, as a static site in build/playground/site.
build-playground: build-js
	@scripts/install-packages build
	cmake --preset release
	cmake --build --preset release --target playground-levels
	$(WITH_NODE) npm run playground:build

playground: build-playground
	$(WITH_NODE) npm run playground:serve

dist: build
	@scripts/install-packages dist
	scripts/dist

# At a release: records what its manual shows, which later releases must keep.
release-surface: docs build-js
	tests/compat/surface.sh build/bin/dollygrip > build/released.txt
	mv build/released.txt tests/compat/released.txt
	$(WITH_NODE) node tests/js/surface.js > build/released.txt
	mv build/released.txt tests/js/released.txt

test-packages: dist
	@scripts/install-packages packages
	tests/packages/run

# dollygrip.exe, the libraries and the core's tests, in build/windows.
windows:
	@scripts/install-packages windows
	scripts/windows-libraries
	cmake --preset windows
	cmake --build --preset windows

test-cross: build windows
	@scripts/install-packages cross
	tests/cross/run

# `dollygrip run` with the level in Bullet, for scripts/score-adapter.
bullet-camera:
	@scripts/install-packages test
	cmake --preset release -DDG_BUILD_BULLET_CAMERA=ON
	cmake --build --preset release --target bullet-camera

# The gauntlet with its levels in Rapier, and then in Jolt.
GAUNTLET ?= ../shared/gauntlet
score-physics: build-js
	$(WITH_NODE) ENGINE=rapier scripts/score-adapter "$(GAUNTLET)" tests/js/physics-camera.js
	$(WITH_NODE) ENGINE=jolt scripts/score-adapter "$(GAUNTLET)" tests/js/physics-camera.js

.PHONY: godot-library godot-addon test-godot-addon test-godot godot-camera bench-godot
godot-library:
	@scripts/install-packages build godot
	cmake --preset release -DDG_BUILD_GODOT=ON
	cmake --build --preset release --target dollygrip-godot dollygrip-command

# The add-on as people install it, in build/dist.
godot-addon: godot-library
	@scripts/install-packages godot-addon
	scripts/godot-addon

# That zip in an empty project outside the checkout, and in a Linux export of the demo.
test-godot-addon: godot-addon
	tests/godot/run-installed build/dist/dollygrip-godot-*.zip

# The add-on's tests, in $$GODOT, or the `godot` on the PATH, or else Debian's.
test-godot: godot-library
	scripts/godot-project build/godot/project
	tests/godot/run build/godot/project
	tests/godot/run-pictures build/godot/project

# `dollygrip run` through the add-on's nodes, with a project for each physics engine.
godot-camera: godot-library
	scripts/godot-project build/godot/jolt
	rm -rf build/godot/godot && cp -Rp build/godot/jolt build/godot/godot
	printf '[physics]\n3d/physics_engine="Jolt Physics"\n' > build/godot/jolt/override.cfg
	printf '[physics]\n3d/physics_engine="GodotPhysics3D"\n' > build/godot/godot/override.cfg
	cp tests/godot/godot-camera build/bin

# A frame of the add-on's camera beside a SpringArm3D's, on each NAME.walk.csv of LEVELS.
bench-godot: godot-camera
	for route in "$(LEVELS)"/*.walk.csv; do for engine in jolt godot; do \
	    PHYSICS=$$engine build/bin/godot-camera run --level "$${route%.walk.csv}.obj" --route "$$route" \
	        --bench "$$(basename "$$route" .walk.csv) on $$engine" || exit; \
	done; done

# The pictures of docs/godot.md. It needs xvfb-run.
.PHONY: godot-pictures
godot-pictures: godot-library
	@scripts/install-packages animation
	scripts/godot-project build/godot/pictures
	tests/godot/screenshots build/godot/pictures

# The Rust crate's tests and lints, and the first program of its manual in a game of its own.
.PHONY: test-rust
test-rust:
	@scripts/install-packages rust
	tests/rust/run

# The tests that need Node.js.
test-js: build build-playground
	@scripts/install-packages browser manual
	$(WITH_NODE) npm run bench:build && npm test

lint-js: node_modules/.package-lock.json
	$(WITH_NODE) npm run lint

node_modules/.package-lock.json: package.json package-lock.json
	$(WITH_NODE) npm ci --ignore-scripts --no-audit --no-fund

# LEVELS is a folder of NAME.obj files, each with its NAME.*.csv routes.
bench:
	@scripts/install-packages bench
	cmake --preset bench
	cmake --build --preset bench
	build/bench/bin/dollygrip-bench build/bench.json $(if $(LEVELS),"$(LEVELS)")

# Searches for the boom's constants. LEVELS has generated routes, and RECORDED routes from people.
GENERATIONS ?= 30
tune:
	@scripts/install-packages bench
	cmake --preset bench
	cmake --build --preset bench --target dollygrip-tune
	build/bench/bin/dollygrip-tune --generations $(GENERATIONS) "$(LEVELS)" "$(RECORDED)"

# dollygrip/three beside camera-controls, on the same LEVELS. It fails below twice as fast.
bench-three: build-js
	$(WITH_NODE) npm run bench:build && node build/js/bench/three.js "$(LEVELS)"

# Time and memory of every reader, below its limits and beyond them. ONLY picks cases by a pattern.
bench-limits: build node_modules/.package-lock.json
	@scripts/install-packages limits
	$(WITH_NODE) npx tsc --project scripts && node build/js/scripts/limits/measure.js "$(ONLY)"

# The static analyser's budget for one function. Its own default, 225000, doubles the time.
ANALYZER_NODES ?= 40000
lint:
	@scripts/install-packages lint
	scripts/sources | xargs clang-format --dry-run --Werror
	cmake --preset lint
	cmake --build --preset lint
	scripts/sources | grep -E '\.c(pp)?$$' | grep -v /windows/ | \
	    xargs -P $(JOBS) -n 1 clang-tidy -p build/lint --quiet --extra-arg=-fno-caret-diagnostics \
	    $(addprefix --extra-arg=,-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES))
	clang-tidy --quiet tools/system/windows/*.c -- -fno-caret-diagnostics -Iinclude -Itools \
	    --target=x86_64-w64-mingw32 -idirafter /usr/share/mingw-w64/include
	grep -rl '^#!/bin/sh' .ci scripts tests | xargs shellcheck --severity=warning
	pyflakes3 tests/packages/*.py

format:
	@scripts/install-packages format
	scripts/sources | xargs clang-format -i

clean:
	rm -rf build
