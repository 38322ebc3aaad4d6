name: cumbre-release
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The version of ../../environment.yml. A standard library has to be in the same folder as its compiler.
  - rust=1.94.0
  - rust-src=1.94.0
  - rust-std-aarch64-unknown-linux-gnu=1.94.0
  - rust-std-aarch64-apple-darwin=1.94.0
  - rust-std-x86_64-apple-darwin=1.94.0
  - python=3.13
  - pip
  - pip:
      - ziglang==0.15.2
      - cargo-zigbuild==0.24.1
