project:
  type: website
  render:
    - "*.ipynb"
    - "*.qmd"
    - "!checks/"
  resources:
    - /explorers/*.js

format:
  html:
    theme:
      light: [cosmo, theme.scss]
      dark: [cosmo, theme.scss, dark.scss]
    respect-user-color-scheme: true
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

filters: [filters.lua]

website:
  title: aaamlp_metrics
  favicon: favicon.svg
  page-navigation: true
  navbar:
    pinned: true # so that the search box stays in sight
    collapse: false
  search:
    location: navbar
    type: textbox

metadata-files: [nbdev.yml, sidebar.yml]
