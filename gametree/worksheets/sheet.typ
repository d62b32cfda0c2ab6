// The heading has a fixed height, so that the tree always gets the room that page.py promises it.
#set document(title: data.title, date: none)
#set text(font: "Inter", lang: data.language, size: 10pt, ligatures: false)
#set par(spacing: 0.75em, leading: 0.55em)

#let from-the-right = "[\\p{Hebrew}\\p{Arabic}]{1,20}"

// A very long word may break anywhere, rather than run off the sheet. Only letters that are written
// from the right stay together, or they would come out backwards.
#show regex("\\S{24,}"): word => {
  let runs = word.text.matches(regex(from-the-right + "|[^\\p{Hebrew}\\p{Arabic}]+")).map(run => run.text)
  runs.map(run => if regex(from-the-right) in run { run } else { run.clusters() }).flatten().map(box).join()
}

// The largest type in which `body` fits its box.
#let fitted(body, height, largest) = layout(room => {
  let size = largest
  while size > 5pt and measure(text(size: size, body), width: room.width).height > height {
    size -= 0.5pt
  }
  text(size: size, body)
})

#let with-scripts(runs) = runs.map(((run, level)) => (sub, it => it, super).at(level + 1)(run)).join()

// Left to itself, a name that is written from the right would turn the brackets beside it round.
#let in-order(code) = {
  show regex(from-the-right + "( " + from-the-right + ")*"): box
  code.split(" ").map(word => if word.starts-with("--") { box(word) } else { word }).join(" ")
}

#let paper = if data.paper == "a4" { "a4" } else { "us-letter" }
#let code-of(question) = if question.code != "" [#data.code #text(font: ("DejaVu Sans Mono", "Inter"), in-order(question.code))]
#let heading-line = grid(
  columns: (1fr, auto),
  rows: 13mm,
  align: horizon,
  stroke: (bottom: 1pt),
  pad(right: 8mm, fitted(strong(data.title), 11mm, 18pt)),
  if data.is_key { box(stroke: 1.2pt, inset: 2mm, strong(data.corner)) } else [
    #data.corner #box(width: 52mm, stroke: (bottom: 0.5pt))
  ],
)

// A sheet is one page.
#let sheet(question, place) = page(
  paper: paper,
  flipped: question.landscape,
  margin: (x: 12mm, top: 12mm, bottom: 18mm),
  footer-descent: 3mm,
  footer: grid(
    columns: (1fr, auto),
    column-gutter: 6mm,
    if question.code != "" { fitted(code-of(question), 10mm, 9pt) },
    if place != "" { text(size: 9pt, place) },
  ),
  grid(
    columns: 1fr,
    rows: (15mm, if question.landscape { 23mm } else { 32mm }, 1fr),
    heading-line,
    pad(top: 1mm, fitted([#par(question.about) #par(with-scripts(question.text))], if question.landscape { 20mm } else { 29mm }, 10pt)),
    align(center + top, art(question.drawing, question.width * 1mm)),
  ),
)

// On a paper the questions flow, each whole on its page. A page is turned only for a tree that needs it.
#let numbered(questions, place) = {
  let runs = ()
  for (number, question) in questions.enumerate(start: 1) {
    let is-wide = question.width > 186
    if runs == () or runs.last().is-wide != is-wide { runs.push((is-wide: is-wide, blocks: ())) }
    runs.last().blocks.push(block(breakable: false, width: 100%, above: 7mm, {
      par[#strong[#number.] #question.about #with-scripts(question.text)]
      align(center, art(question.drawing, question.width * 1mm))
      text(size: 7pt, code-of(question))
    }))
  }
  for (index, run) in runs.enumerate() {
    page(
      paper: paper,
      flipped: run.is-wide,
      margin: (x: 12mm, top: 12mm, bottom: 14mm),
      footer: align(right, text(size: 9pt, place)),
      { if index == 0 { block(sticky: true, heading-line) }; run.blocks.join() },
    )
  }
}

#for (place, questions) in data.variants {
  if data.is_paper { numbered(questions, place) } else { sheet(questions.first(), place) }
}
