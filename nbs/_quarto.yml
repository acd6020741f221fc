project:
  type: website
  render:
    - "*.ipynb"
    - "*.qmd"
    - "!checks/"
  resources:
    - explorers/*.js

format:
  html:
    theme: [cosmo, theme.scss]
    toc: true
    toc-depth: 2
    html-math-method: mathml # needs no script from elsewhere
    code-overflow: scroll
    code-summary: The picture # the name of a fold that gives none
    highlight-style: a11y
    grid:
      sidebar-width: 290px
      body-width: 940px
      margin-width: 200px

filters: [readme_links.lua]

website:
  title: aaamlp_metrics
  favicon: favicon.svg
  page-navigation: true
  search:
    location: sidebar
    type: textbox

metadata-files: [nbdev.yml, sidebar.yml]
