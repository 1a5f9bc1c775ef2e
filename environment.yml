# From the checkout: conda env create -f environment.yml
name: vuenb
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  - ipywidgets>=8.1
  - jupyterlab>=4.1
  - pandas>=3
  - pip:
      # The rest comes through pip: conda-forge lacks the librt that the compiled build needs.
      - .
