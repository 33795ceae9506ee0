#let (ink, muted, accent) = (rgb("#16222e"), rgb("#55616d"), rgb("#a4232b"))
#let tints = (rgb("#e4bdbf"), rgb("#f0dadb"), rgb("#f9f0f0"))
#set page(paper: "a4", margin: (x: 27.6pt, top: 26pt, bottom: 50pt))
#set text(font: "Source Sans Pro", size: 8pt, fill: ink, top-edge: 0.85em, bottom-edge: -0.25em)
#set par(leading: 0.1em, spacing: 0pt)

#let bold(size, body) = text(size, weight: 700, body)
#let semibold = text.with(weight: 600)
#let small = text.with(6.5pt, weight: 600, fill: muted)

#let stats(figures) = grid(
  columns: (1fr,) * figures.len(), align: center, row-gutter: 1pt,
  ..figures.values().map(bold.with(11.5pt)), ..figures.keys().map(small),
)

#let step(number, name) = grid(
  columns: (15.5pt, auto), align: left + horizon,
  circle(radius: 5.75pt, fill: accent, inset: 0pt,
    align(center + horizon, text(7.5pt, white, weight: 700, number))),
  semibold(name),
)

#let strip(columns, heads, rolls) = grid(
  columns: columns, rows: 10.5pt, align: center + horizon,
  fill: (_, y) => if y == 1 { rgb("#f4e5e6") },
  ..heads, grid.hline(stroke: 0.5pt + ink), ..rolls.map(bold.with(8pt)),
)

#let card(it) = block(width: 180pt, height: 252pt, inset: 12pt, stroke: 0.5pt + rgb("#b4bcc4"), stack(
  spacing: 6pt,
  grid(
    columns: (1fr, 34pt), inset: (bottom: 3pt), stroke: (bottom: 0.6pt + ink),
    stack(
      spacing: 2pt,
      text(15pt, font: "Source Serif Pro", weight: 700, it.name),
      grid(
        columns: (9.5pt, auto), align: horizon, image("/anchor.svg", width: 7pt),
        text(6.5pt, accent, weight: 700, tracking: 0.6pt, it.kind),
      ),
    ),
    image("/cannon.svg", width: 34pt),
  ),
  stats(it.profile),
  grid(
    columns: (52pt, 1fr, 1fr, 1fr), rows: (9pt, 16pt, 10pt),
    align: (x, y) => horizon + if x == 0 { left } else if y == 0 { right } else { center },
    fill: (x, y) => if x > 0 and y == 1 { tints.at(x - 1) },
    stroke: (x, y) => if x > 0 and y == 1 { 0.5pt + ink },
    [], ..it.ranges.map(semibold),
    step("1", "Hit"), ..it.hits.map(bold.with(10.5pt)),
    ..for (name, rolls) in it.shots { (name, ..rolls.map(semibold)) },
  ),
  grid(
    columns: (49pt, 24pt, 1fr), column-gutter: 3pt, row-gutter: 1pt, align: horizon,
    ..for (number, name, against, wood, rolls) in it.look_ups {(
      step(number, name),
      strip((1fr,), ("Wood",), (wood,)),
      strip((11pt,) + (1fr,) * 5, (small(against), ..it.iron), ("", ..rolls)),
    )},
  ),
  block(fill: rgb("#f0f2f4"), radius: 3pt, inset: 2pt, stats(it.effects)),
  [Broadside *#it.broadside*, re-roll misses. 2 crew. Reloads for an activation. Siege weapon, indirect.],
))

#for nine in json("/" + sys.inputs.figures).chunks(9) {
  page(grid(columns: 3, ..nine.map(card)))
}
