# Publishes the book, the reference and the playground. In the repository's settings, set the source
# of Pages to GitHub Actions.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The book is checked against the output of Debian 12's tools.
      - name: Make the site
        run: >-
          docker run --rm --volume "$PWD:/source:ro" --volume "$RUNNER_TEMP/site:/site"
          --volume "$(command -v micromamba):/usr/local/bin/micromamba:ro"
          debian:12 /source/.ci/site /site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
