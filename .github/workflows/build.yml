name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, command: gliometer }
          - { system: windows-2025, command: dist/win-unpacked/bin/gliometer.cmd }
          - { system: macos-15, command: dist/mac-arm64/Gliometer.app/Contents/MacOS/Gliometer }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24

      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - name: Run every check and test
        if: runner.os == 'Linux'
        run: |
          # Chromium's sandbox and the offline tests make namespaces.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          .ci/run
      - name: Run the unit tests, the command line and the window
        if: runner.os != 'Linux'
        run: npm test -- test/unit test/integration/cli test/e2e/reading-the-demo.test.ts

      - name: Package
        run: npm run package -- --release
      - name: Install the deb
        if: runner.os == 'Linux'
        run: sudo apt-get install -y ./dist/*.deb
      - name: Segment the demo with the packaged program
        run: ${{ matrix.command }} demo --provider cpu

      - uses: actions/upload-artifact@v6
        with:
          name: gliometer-${{ runner.os }}
          path: |
            dist/gliometer-*
            dist/SHA256SUMS-*
          if-no-files-found: error
          compression-level: 0
