# The full suite in shards. To gate a backend of your own, change the install step and BACKEND.
name: gate

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  BACKEND: xla-cpu

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install '.[xla]'
      # Status 1 is a broken gate, which the merged report explains. Any other is a broken job.
      - run: >
          conformance run --backend "$BACKEND" --shard ${{ matrix.shard }}/${{ strategy.job-total }}
          --report shard || [ $? = 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard/results.json

  verdict:
    needs: shard
    # A skipped job counts as passed, so this one runs even when a shard is lost, and fails for that.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install .
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: conformance merge shards/*
      - if: ${{ !cancelled() }}
        run: cat conformance-report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: conformance-report
          path: conformance-report
