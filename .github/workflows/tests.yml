name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  computer:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        # The oldest and the newest that the README promises.
        python: ["3.10", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: make lint-js test test-long
      # Windows has no make, and one system is enough for ruff and mypy.
      - if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install --constraint constraints.txt --editable ".[dev]"
          python -m pytest -n auto

  chip:
    runs-on: ubuntu-latest
    # The image's pinned compiler and sources are Debian's, and come from the mirror that apt names.
    container: python:3.12-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: make test-chip
      - run: apt-get update && apt-get install --yes --no-install-recommends chromium
      - run: make test-site
