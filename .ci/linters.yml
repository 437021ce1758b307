name: gliometer-linters
channels:
  - conda-forge
dependencies:
  - actionlint=1.7
  - shellcheck
