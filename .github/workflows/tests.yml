name: tests

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # Monthly: nothing is pinned, so a library's new release can break the course.
    - cron: "17 6 1 * *"

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # Only the Linux runner has Chromium on PATH; elsewhere the browser tests skip.
      POLYFIT_REQUIRE_BROWSER: ${{ matrix.os == 'ubuntu-latest' && '1' || '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: ${{ matrix.python }}
      - run: uv run ruff check
      - run: uv run ruff format --check
      - run: uv run mypy
        if: matrix.python == '3.11'
      - run: uv run pytest
