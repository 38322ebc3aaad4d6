name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  advisories:
    uses: ./.github/workflows/advisories.yml

  systems:
    uses: ./.github/workflows/systems.yml

  publish:
    needs: [tests, advisories, systems]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      - name: Check that the tag names this version, and take its notes from the changelog
        run: |
          version=${GITHUB_REF_NAME#v}
          test -f "dist/cumbre-$version.jar"
          awk -v version="$version" '/^## / { inside = $2 == version; next } inside' CHANGELOG.md >notes.md
          test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
