# On a tag such as v1.2.0: publishes the downloads as a release, and the site to Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read
  pages: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest that there is, since a program needs the C library that it was built with.
          - { runner: ubuntu-22.04, kinds: web linux windows }
          - { runner: macos-latest, kinds: macos }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: ./dev dist ${{ matrix.kinds }}
        env:
          BLOCKSNAKE_SITE: ${{ steps.pages.outputs.base_url }}/
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ runner.os }}
          path: dist/blocksnake*
      - if: runner.os == 'Linux'
        run: unzip -q dist/*-web.zip -d site
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: site

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: downloads-*
          merge-multiple: true
      - run: sha256sum blocksnake* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes blocksnake* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
