# On a tag such as v1.2.0: publishes the downloads as a release, the site to Pages, and the server's image.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    # A container's default is sh.
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # A program needs the C library that it was built with, or a later one. This is Debian 12's.
          - { runner: ubuntu-latest, container: "rust:1.95-bookworm", kinds: web linux windows }
          - { runner: macos-latest, kinds: macos }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v6
      - if: runner.os == 'macOS'
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: ./dev dist ${{ matrix.kinds }}
        env:
          BLOCKSNAKE_SITE: ${{ vars.BLOCKSNAKE_SITE || format('{0}/', steps.pages.outputs.base_url) }}
          BLOCKSNAKE_SERVER: ${{ vars.BLOCKSNAKE_SERVER }}
      - uses: actions/upload-artifact@v7
        with:
          name: downloads-${{ runner.os }}
          path: dist/blocksnake*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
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
      - uses: actions/download-artifact@v8
        with:
          name: downloads-Linux
      - run: unzip -q blocksnake-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5

  image:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v6
      # With no BLOCKSNAKE_SERVER, since whoever runs the image is the room server of its page.
      - run: docker build --tag blocksnake --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
      - name: Check that it serves the game, and stops cleanly
        run: |
          docker run --detach --name game --read-only --cap-drop ALL --publish 127.0.0.1:8080:8080 blocksnake
          curl --fail --silent --show-error --retry 5 --retry-all-errors --output /dev/null http://127.0.0.1:8080/
          docker exec game wget -q -O - http://127.0.0.1:8080/healthz
          docker stop game
          test "$(docker wait game)" = 0
      - name: Publish it
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          # An image's name can have no capitals.
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            docker tag blocksnake "$image:$tag"
            docker push "$image:$tag"
          done
        env:
          TOKEN: ${{ github.token }}
