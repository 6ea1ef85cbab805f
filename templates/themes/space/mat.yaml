# A player's mat: a picture, and a panel with the rules, the numbers and room for pieces.
extends: ./theme
design_size: 100x100mm
ink: keep
defaults:
  piece_color: brand
  is_wide: "{{ 'yes' if card_shape == 'wide' }}"
palette:
  main: "{{ piece_color }}"
elements:
  ground: {shape: rectangle, bleed: true, fill: hull}
  _sky: {use: ./sky}
  _line: {shape: rectangle, box: {inset: 2.6}, radius: 2, stroke: glow, stroke_width: 0.4}
  _body: {elements: {}, box: {below: _plate, left: 7, right: 7, top: "{{ 3.6 if card_name != '' else 7 }}", bottom: 7}}
  picture:
    use: ./picture
    with: {card_icon: "{{ piece_icon }}"}
    box: {inside: _body, left: 0, top: 0, width: "{{ '36%' if is_wide else '100%' }}", height: "{{ '100%' if is_wide else '40%' }}"}
  _panel: {use: ./panel, box: {inside: _body, left: "{{ '38.5%' if is_wide else 0 }}", top: "{{ 0 if is_wide else '43%' }}"}}
  _plate:
    shape: polygon
    points: "0,50 6,0 94,0 100,50 94,100 6,100"
    when: card_name != ''
    box: {top: 5.6, width: 76, height: 13}
    fill: hull
    stroke: glow
    stroke_width: 0.35
  title: {text: "{{ card_name }}", box: {inside: _plate, left: 9, right: 9, top: 1.4, bottom: 1.4}, style: heading, align: center, size: 18, min_size: 4pt}
  type:
    text: "[{{ card_sign }}] {{ card_type }}"
    when: card_type != ''
    box: {inside: _panel, left: 4, right: 4, top: 3, height: 5}
    style: label
    size: 10pt
    align: center
    color: deep
  rules:
    text: "{{ card_text }}\n{{ card_details }}\n---\n[i][small]{{ card_flavor }}[/small][/i]"
    box: {inside: _panel, below: type, above: stats, left: 6, right: 6, top: "{{ 2.5 if card_type != '' else 5 }}", bottom: 4}
    style: body
    size: 11pt
    max_size: 15pt
    min_size: 3pt
    paragraph_spacing: 0.55
    balance: true
    align: "{{ card_align }}"
    valign: middle
    accent: deep
  stats: {use: ./stat, for_each: card_numbers, box: {inside: _panel, left: "{{ 3 if card_numbers[3:] else '' }}", bottom: 4, width: 17, height: 10.3}, gap: 2}
  footer:
    text: "{{ card_footer }}  {{ game.stamp }}"
    box: {inside: _panel, left: 4, right: 4, bottom: 1, height: 2.6}
    size: 5pt
    min_size: 2pt
    align: center
    keywords: false
