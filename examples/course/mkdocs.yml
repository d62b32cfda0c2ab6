site_name: Games and search
theme:
  name: material
  font: false
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate

# The key is for the teacher.
exclude_docs: "*-key.pdf"

markdown_extensions:
  - gametree.markdown
