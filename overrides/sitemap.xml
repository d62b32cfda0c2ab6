<?xml version="1.0" encoding="UTF-8"?>
{#- Without dates, so that the same source gives the same bytes. MkDocs lists files, and Zensical pages. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for entry in pages %}{% set page = entry.page if entry.page is defined else entry %}{% if page.canonical_url %}
  <url><loc>{{ page.canonical_url | e }}</loc></url>
{%- endif %}{% endfor %}
</urlset>
