# Checked with actionlint, but never run. docs/releasing.md says what to set up first.
name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:bookworm
    steps:
      - &tools
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates git make python3-venv
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - run: .ci/run

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: check
    runs-on: ubuntu-latest
    container: debian:bookworm
    permissions:
      contents: write
    env:
      TAG: ${{ github.ref_name }}
      BASE_URL: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}
    steps:
      - *tools
      - run: apt-get install -y -qq --no-install-recommends gh npm openscad
      - uses: actions/checkout@v4
      - run: make dist
      - run: gh release create "$TAG" build/dist/* --title "pocket24 $TAG" --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
