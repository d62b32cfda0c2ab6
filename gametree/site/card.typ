// The picture of a shared link. A point is a pixel.
#let (width, height) = data.size.map(side => side * 1pt)
#set page(width: width, height: height, margin: (x: 56pt, y: 40pt), fill: rgb(data.colours.page))
#set text(font: "Inter", weight: "bold", fill: white)
#set par(leading: 0.36em)

#let title = text(78pt, tracking: -0.025em, data.title)
#let name = grid(
  columns: 2,
  gutter: 6pt,
  align: horizon,
  image(bytes(data.icon), format: "svg", width: 56pt),
  text(34pt, fill: rgb(data.colours.x), "gametree"),
)
#let art = image(bytes(data.figure), format: "svg", width: 100%, height: 100%, fit: "contain")

// A wide figure goes under the title, and any other beside it.
#if data.shape > 1.7 {
  grid(
    columns: (1fr, auto),
    rows: (84pt, 1fr),
    row-gutter: 28pt,
    align: horizon,
    title, name,
    grid.cell(colspan: 2, art),
  )
} else {
  grid(
    columns: (450pt, 1fr),
    rows: (1fr, 56pt),
    column-gutter: 24pt,
    align: horizon,
    pad(top: 40pt, title), grid.cell(rowspan: 2, art),
    move(dx: -8pt, name),
  )
}
