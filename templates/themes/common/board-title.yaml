# The game's title and the board's, in the middle of a track. The theme gives the colours `title_ink` and `title_quiet`.
format: 2
design_size: 180x120mm
elements:
  title:
    text: "{{ game.title }}"
    box: {left: 10%, right: 10%, top: 20%, bottom: 42%}
    font: display
    weight: bold
    size: 54pt
    min_size: 4pt
    line_spacing: 1
    align: center
    valign: bottom
    balance: true
    color: title_ink
    keywords: false
  _rule: {shape: rectangle, box: {below: title, top: 4, width: 30, height: 1.2}, radius: 0.6, fill: title_quiet}
  subtitle:
    text: "{{ board_title if board_title != '' else game.tagline }}"
    box: {below: _rule, top: 4, left: 15%, right: 15%, height: 16}
    font: heavy
    size: 20pt
    min_size: 3pt
    align: center
    color: title_quiet
    keywords: false
