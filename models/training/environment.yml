# A CPU environment for the checks. For training on a GPU, see README.md.
name: gliometer-training
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch=2.10.*=cpu*
  - monai # the peer of the benchmark
  - nibabel=5
  - numpy=2
  - onnx=1.21
  - onnxruntime
  - pillow=12
  - safetensors
  - scipy=1
  - mypy=1.20
  - pytest=9
  - ruff=0.16
  - pip
  - pip:
      - highdicom==0.28.2 # reads back the DICOM that Gliometer writes; conda-forge lacks it
