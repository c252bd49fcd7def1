# Publishes the offline game to GitHub Pages, if the tests pass. In the repository's settings, set
# the source of Pages to "GitHub Actions". "With friends" leads to the variable TYSIAC_SERVER, if set.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # As root on Debian, make installs the browsers and servers that the tests use.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3 # for geckodriver
      - run: make test test-site
        env:
          HOME: /root # Firefox refuses a home folder that belongs to another user.

  build:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: make site SERVER="$SERVER"
        env:
          SERVER: ${{ vars.TYSIAC_SERVER }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
