# Attaches an archive for each platform to a release, once it is published.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the programs need no recent C library.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup target add ${{ matrix.target }}
      # Not in Git's bash on Windows, whose tar writes no zip files.
      - run: cargo xtask dist --target ${{ matrix.target }}
      - shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: find target/dist -maxdepth 1 -type f -exec gh release upload --clobber "$TAG" {} +
