// Sets the tree that rulebook.py makes. A string is only ever shown, never evaluated.

#let accent = rgb("#22386b")
#let soft = rgb("#4a586b")
#let faint = rgb("#d3dbe5")
#let margin = 16mm
#let rule-id = regex("^[A-Z]+-\d+$")

#let ruled(columns, head, cells, ..more) = table(
  columns: columns,
  inset: (x: 3pt, y: 4pt),
  stroke: (_, y) => (bottom: if y == 0 { 0.7pt + accent } else { 0.4pt + faint }),
  ..more,
  table.header(..head.map(cell => text(weight: "bold", fill: accent, cell))),
  ..cells,
)

// A rule's id, if a list's item begins with one.
#let id-of(item) = {
  let node = item
  while node.children.len() > 0 and node.type != "strong" {
    node = node.children.find(child => child.type != "text" or child.text != "")
    if node == none { return none }
  }
  let first = node.children.at(0, default: (text: "")).text
  if node.type == "strong" and first.contains(rule-id) { first }
}

#let typeset(node) = {
  let kind = node.type
  let inside(node) = node.children.map(typeset).join()
  if kind == "text" {
    node.text.replace(regex("\b'"), "’").replace(regex("\B\"\b"), "“").replace("\"", "”")
  } else if kind == "softbreak" {
    " "
  } else if kind == "hardbreak" {
    linebreak()
  } else if kind == "heading" {
    heading(level: int(node.tag.at(1)), inside(node))
  } else if kind == "paragraph" {
    par(inside(node))
  } else if kind == "strong" {
    let is-id = id-of(node) != none
    if is-id { text(0.82em, accent, weight: "bold", inside(node)) + h(0.2em) } else { strong(inside(node)) }
  } else if kind == "em" {
    emph(inside(node))
  } else if kind == "code_inline" {
    text(0.88em, soft, font: "DejaVu Sans Mono", node.text)
  } else if kind in ("fence", "code_block") {
    block(breakable: false, inset: (left: 1em), raw(node.text.trim("\n"), block: true))
  } else if kind == "blockquote" {
    block(breakable: false, inset: (left: 8pt, y: 3pt), stroke: (left: 2pt + faint), inside(node))
  } else if kind == "bullet_list" and node.children.all(item => id-of(item) != none) {
    node.children.map(item => block(inside(item))).join()
  } else if kind == "bullet_list" {
    list(..node.children.map(inside))
  } else if kind == "ordered_list" {
    enum(..node.children.map(inside))
  } else if kind == "table" {
    let (head, ..rows) = node.children.map(part => part.children).flatten()
    let cells = rows.map(row => row.children.map(inside)).flatten()
    let count = head.children.len()
    let (columns, side) = if count > 6 { ((1fr,) * count, right) } else { (count, left) }
    set text(0.9em)
    block(breakable: false, ruled(columns, head.children.map(inside), cells, align: side))
  } else {
    inside(node)
  }
}

#let rulebook(title, blocks, ending) = {
  set text(9.5pt)
  set par(leading: 0.56em, spacing: 0.95em)
  set block(spacing: 0.95em)
  show heading.where(level: 2): set text(13pt)
  show heading.where(level: 3): set text(11pt, soft)
  show heading: set block(above: 1.5em, below: 0.7em)
  block(width: 100%, inset: (bottom: 8pt), below: 14pt, stroke: (bottom: 1.2pt + accent), {
    text(22pt, accent, weight: "bold", title)
    h(1fr)
    text(12pt, soft)[The rules]
  })
  // Rules that fit on one page in larger type need no columns.
  let body = blocks.map(typeset).join() + ending
  context {
    let fits(body) = measure(body, width: page.width - 2 * margin).height < page.height - 52mm
    let large = (12pt, 11pt, 10pt).map(size => text(size, body)).find(fits)
    if large == none { columns(2, gutter: 8mm, body) } else { large }
  }
}
