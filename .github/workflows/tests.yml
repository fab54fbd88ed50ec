# Runs everything that a change must pass, on the Debian that .ci/run is written for.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:bookworm
      options: --init --shm-size=2g # Browsers need more shared memory than Docker's default.
    steps:
      - name: Install what the next two steps need
        run: apt-get update && apt-get install --yes git ca-certificates curl bzip2
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Run the checks
        run: |
          git config --global --add safe.directory '*'
          .ci/run
