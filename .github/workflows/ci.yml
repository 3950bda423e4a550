name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # The oldest Node that Tercet supports, and the one that most people have.
        node: ["20", "lts/*"]
    steps:
      - uses: actions/checkout@v4
        with:
          # npm clones this checkout when the install from git is checked.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run
