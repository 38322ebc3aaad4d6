name: cumbre
channels:
  - conda-forge
  - nodefaults
dependencies:
  - rust=1.94.0
  - openjdk=25
  - gradle=9.3.1
  - nodejs=24
