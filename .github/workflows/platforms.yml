# The core with Microsoft's and Apple's own compilers. Each replays traces that Linux recorded.
name: platforms
on: [push, pull_request]
permissions:
  contents: read

jobs:
  record:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y make && make build
      - run: |
          build/bin/dollygrip course --level course.obj --route lap.csv
          for preset in third-person adventure chase cutaway rts; do
            build/bin/dollygrip run --level course.obj --route lap.csv --rig "$preset" \
              --out poses.csv --trace "$preset.dgtrace"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: traces
          path: "*.dgtrace"

  core:
    needs: record
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: MSVC, os: windows-latest, options: "" }
          - { name: clang-cl, os: windows-latest, options: -T ClangCL }
          - { name: macOS on Apple silicon, os: macos-latest, options: "" }
          - { name: macOS on Intel, os: macos-15-intel, options: "" }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: traces
      - run: cmake -B build -DCMAKE_BUILD_TYPE=Release -DDG_BUILD_PORTABLE_TESTS=ON ${{ matrix.options }}
      - run: cmake --build build --config Release --parallel
      - run: ctest --test-dir build --build-config Release --output-on-failure --no-tests=error
      - run: |
          cross=$(find build/bin -name cross -o -name cross.exe)
          "$cross" best ./*.dgtrace
