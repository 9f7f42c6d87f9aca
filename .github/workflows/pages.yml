# Deploys dist/, with the compilers in dist/run/.
# In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Find the site's address, for link previews
        run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          echo "SITE_URL=$address" >> "$GITHUB_ENV"
        env:
          GH_TOKEN: ${{ github.token }}
      # The build installs the npm packages and Rust's wasm target itself.
      - run: npm run build
      - name: Check that Your code can run
        run: test -f dist/run/index.mjs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
