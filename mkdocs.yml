site_name: gametree
site_description: Learn and teach game trees, from the first branch to a player that never loses.
use_directory_urls: false
# In a checkout, a hook generates the figures. The project that scripts/build.py writes has them
# already, and the site's address in place of the next line, so that Zensical can build it too.
hooks: [scripts/mkdocs_hook.py]

nav:
  - The story:
      - Short-sighted rules: index.md
      - The tree: trees.md
      - Counting it: counting.md
      - Trimming it: symmetry.md
      - The two-ply model: two-ply.md
      - Rating it: rating.md
      - Choosing a move: playing.md
  - Go further:
      - Alpha-beta: alpha-beta.md
      - Estimates: estimates.md
      - Chance: chance.md
      - Payoffs: payoffs.md
      - Monte Carlo: monte-carlo.md
      - Other games: other-games.md
  - Teach and explore:
      - Lessons: teaching.md
      - Explorer: explore.md
      - Studio: studio.md
      - Figures: figures.md
      - Glossary: glossary.md
      - The numbers: numbers.md
  # A level deeper, where the theme keeps pages folded away until one of them is open.
  - Install and develop:
      - The program:
          - Commands: commands.md
          - Marks: marks.md
          - Questions and quizzes: questions.md
          - In your course: course.md
          - Bots and tournaments: bots.md
          - Input and limits: input.md
          - Python: python.md
      - The project:
          - Publishing: publishing.md
          - Speed: speed.md
          - Development: development.md

theme:
  name: material
  custom_dir: overrides
  font: false # Google Fonts would be an outside request
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features: [navigation.sections, navigation.footer, content.code.copy]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to the light theme }

# overrides/main.html adds the script, and any stylesheet, that a page's front matter names.
extra_css: [assets/site.css] # joined by gametree/site/stylesheet.py

plugins:
  - search:
      # Words end at any punctuation, but 255,168 is one.
      separator: '(?:&\w+;|[^\w.,À-ÖØ-öø-ӿ]|[.,](?!\d))+'
  - macros:
      include_yaml: [generated/facts.yml]
      on_undefined: strict
      on_error_fail: true

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - smarty
  - tables
  - toc: { permalink: "#", permalink_title: Link to this section, toc_depth: 2 }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.snippets: { base_path: [generated, docs], check_paths: true }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
