name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  images:
    runs-on: ubuntu-latest
    container: python:3.12-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: make image site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site
      - uses: actions/upload-artifact@v4
        with:
          name: images
          path: |
            dist/images/*.uf2
            dist/images/LICENSES.txt
          if-no-files-found: error

  # Only these two jobs may write, so they run nothing from the repository or from a package.
  publish:
    needs: [tests, images]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  attach:
    needs: [tests, images]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: images
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          if gh release view "$TAG" > /dev/null 2>&1; then
            gh release upload "$TAG" ./*.uf2 LICENSES.txt --clobber
          else
            gh release create "$TAG" ./*.uf2 LICENSES.txt --verify-tag --generate-notes
          fi
