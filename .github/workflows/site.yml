name: Check and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/sandbox-tools
            ~/.cargo/registry
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/setup') }}
      - name: Install Golly, which the tests compare with, and Catch2, which they compile against
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends golly catch2
      - name: Install micromamba, which brings Binaryen and the other tools
        uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
