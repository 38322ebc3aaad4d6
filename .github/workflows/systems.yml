name: Systems

on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - run: ./dev release
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: dist
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: load-check
          path: java-shim/load-check/build/libs/load-check.jar
          if-no-files-found: error

  load:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        system: [linux-x86_64, linux-aarch64, windows-x86_64, macos-x86_64, macos-aarch64]
        java: [21, 25]
        include:
          - { system: linux-x86_64, runner: ubuntu-24.04 }
          - { system: linux-aarch64, runner: ubuntu-24.04-arm }
          - { system: windows-x86_64, runner: windows-2025 }
          - { system: macos-x86_64, runner: macos-15-intel }
          - { system: macos-aarch64, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - run: java -jar load-check.jar cumbre-[0-9]*.jar "Mi montaña"
      - if: runner.os == 'Windows'
        run: 7z x cumbre-*-${{ matrix.system }}.zip
      - if: runner.os != 'Windows'
        run: tar -xzf cumbre-*-${{ matrix.system }}.tar.gz
      - run: ./cumbre check "Mi montaña" && echo "join Ana" | ./cumbre sandbox

  load-on-alpine:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        processor: [x86_64, aarch64]
        include:
          - { processor: x86_64, runner: ubuntu-24.04 }
          - { processor: aarch64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: tar -xzf cumbre-*-linux-musl-${{ matrix.processor }}.tar.gz
      # With --read-only, nothing can be written to /tmp.
      - run: >-
          docker run --rm --read-only --volume "$PWD:/server" --workdir /server eclipse-temurin:21-jre-alpine
          java -jar load-check.jar cumbre-[0-9]*.jar "Mi montaña"
      - run: docker run --rm --volume "$PWD:/server" --workdir /server alpine:3 ./cumbre check "Mi montaña"

  clients:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { project: paper, version: "26.1.2", protocol: "26.1", java: 25 }
          - { project: folia, version: "26.1.2", protocol: "26.1", java: 25 }
          - { project: paper, version: "1.21.4", protocol: "1.21.4", java: 21 }
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Download the server
        env:
          BUILD: https://fill.papermc.io/v3/projects/${{ matrix.project }}/versions/${{ matrix.version }}/builds/latest
          AGENT: cumbre-tests (${{ github.server_url }}/${{ github.repository }})
        run: |
          curl --fail --silent --show-error --user-agent "$AGENT" "$BUILD" | jq '.downloads."server:default"' >build.json
          curl --fail --location --user-agent "$AGENT" --output server.jar "$(jq --raw-output .url build.json)"
          echo "$(jq --raw-output .checksums.sha256 build.json)  server.jar" | sha256sum --check
      - run: npm --prefix e2e ci
      - run: node e2e/tests/on-paper.ts server.jar dist/cumbre-[0-9]*.jar --game-version ${{ matrix.protocol }}
        env:
          # Whoever owns the repository accepts Minecraft's EULA by setting this variable to true.
          MINECRAFT_EULA: ${{ vars.MINECRAFT_EULA }}
