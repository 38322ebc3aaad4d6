name: Toolchain
description: Installs micromamba, with which ./dev sets up everything else, and keeps downloads between runs.
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - uses: actions/cache@v5
      with:
        path: |
          ~/.cargo/registry
          ~/.gradle/caches/modules-2
          ~/.npm
        key: ${{ github.job }}-${{ hashFiles('Cargo.lock', 'gradle/libs.versions.toml', 'e2e/package-lock.json') }}
        restore-keys: ${{ github.job }}-
