name: cumbre
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rust=1.94.0
  - openjdk=25
  - gradle=9.3.1
  - nodejs=24
  - cargo-deny=0.19
  - actionlint=1.7
  - shellcheck=0.11
