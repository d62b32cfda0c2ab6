// Every template begins with this. `art` draws what `art_of` in typeset.py gives.
#let data = json(bytes(sys.inputs.data))

#let art(drawing, width, alt: none) = {
  let picture = image(bytes(drawing.svg), format: "svg", width: width, alt: alt)
  if drawing.lines.len() == 0 { return picture }
  let pixel = width / drawing.width
  block(width: width, {
    picture
    for line in drawing.lines {
      let words = text(
        font: line.font,
        weight: line.weight,
        fill: rgb(line.fill).transparentize(100% * (1 - line.opacity)),
        top-edge: "baseline",
        bottom-edge: "baseline",
        for (run, size, drop) in line.runs { text(size: size * pixel, baseline: drop * pixel, run) },
      )
      context {
        let length = measure(words).width
        let left-end = line.x * pixel - if line.centred { length / 2 } else { 0pt }
        place(top + left, dx: left-end, dy: line.y * pixel, box(width: length + 1pt, align(left, words)))
      }
    }
  })
}
