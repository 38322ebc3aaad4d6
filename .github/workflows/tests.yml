name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - run: ./dev test

  paper-check:
    strategy:
      fail-fast: false
      matrix:
        version: ["1.21.4", "26.1.2"]
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - run: ./dev paper-check -Pcumbre.paperVersion=${{ matrix.version }}
