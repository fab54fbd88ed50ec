# Publishes the static site on GitHub Pages. docs/hosting.md has the steps.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    if: github.event.repository.has_pages || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - name: Write the site
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          python3 -m venv .venv
          .venv/bin/pip install --quiet -c constraints.txt .
          .venv/bin/callbreak site -o _site --url "$ADDRESS"
      - uses: actions/upload-pages-artifact@v4
      - id: published
        uses: actions/deploy-pages@v4
