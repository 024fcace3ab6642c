name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: rustup toolchain install 1.95.0 --component clippy,rustfmt && rustup default 1.95.0
      - run: bash .ci/run
