// Each student has exactly one page, so that the file can be split by its page numbers.
#set document(date: none)
#set text(font: "Inter", lang: data.language, size: 11pt, ligatures: false)
#set page(paper: "a4", margin: 18mm)

// A very long word, such as a tree, may break after a comma, or after every 20 characters.
#show regex("[!-~]{50,}"): word => word.text.matches(regex("[^,]{1,20},?|,")).map(part => box(part.text)).join()
#show heading: set text(size: 16pt)

// As large as the room allows, but no larger than on a screen.
#let fitted(drawing, why, room) = {
  let size = measure(image(bytes(drawing.svg), format: "svg"))
  let scale = calc.min(1, room.width / size.width, 0.6 * room.height / size.height)
  if scale < 0.6 { par(strong(why)) } // the figure's own words are then too small to read
  align(center, art(drawing, size.width * scale, alt: why))
}

#for (name, why, details, drawing) in data.pages {
  page(layout(room => block(width: 100%, height: room.height, breakable: false, clip: true, inset: (top: 2mm), {
    heading(name)
    line(length: 100%)
    if drawing == none { par(strong(why)) } else { fitted(drawing, why, room) }
    par(details)
  })))
}
