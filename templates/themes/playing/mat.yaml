# A player's mat: a picture, and a panel with the rules, the numbers and room for pieces.
extends: ./theme
design_size: 100x100mm
ink: keep
defaults:
  piece_color: brand
  is_wide: "{{ 'yes' if card_shape == 'wide' }}"
palette:
  main: "{{ '#d6d0c0' if piece_color | lower in ['white', '#fff', '#ffffff'] else piece_color }}"  # or it would vanish
  deep: main on white
elements:
  ground: {shape: rectangle, bleed: true, fill: "{{ 'paper' if low_ink else 'deep' }}"}
  _lattice: {pattern: ./art/lattice, box: {inset: 3}, tile: 4.4, color: paper, opacity: 0.25, when: not low_ink}
  _gilding: {shape: rectangle, box: {inset: 2.8}, radius: 1.4, stroke: gold, stroke_width: 0.6}
  _body: {elements: {}, box: {below: _plate, left: 7, right: 7, top: "{{ 3.6 if card_name != '' else 7 }}", bottom: 7}}
  picture:
    use: ./medal
    when: card_image == ''
    with: {card_icon: "{{ piece_icon }}"}
    box: {inside: _body, left: 0, top: 0, width: "{{ '36%' if is_wide else '100%' }}", height: "{{ '100%' if is_wide else '40%' }}"}
  _image: {image: "{{ card_image }}", box: {inside: picture}, radius: 1.6, color: gold}
  _panel:
    shape: rectangle
    box: {inside: _body, left: "{{ '38.5%' if is_wide else 0 }}", top: "{{ 0 if is_wide else '43%' }}"}
    radius: 1.6
    fill: ivory
    stroke: gilt
    stroke_width: 0.5
  _plate:
    shape: polygon
    points: "0,50 6,0 94,0 100,50 94,100 6,100"
    when: card_name != ''
    box: {top: 5.6, width: 76, height: 13}
    fill: paper
    stroke: gilt
    stroke_width: 0.4
  title: {text: "{{ card_name }}", box: {inside: _plate, left: 9, right: 9, top: 1.4, bottom: 1.4}, style: heading, color: ink, size: 26, min_size: 4pt}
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
  stats:
    use: ./chip
    for_each: card_numbers
    palette: {tone: deep}
    box: {inside: _panel, left: "{{ 3 if card_numbers[3:] else '' }}", bottom: 4, width: 17, height: 15}
    gap: 2
  footer:
    text: "{{ card_footer }}  {{ game.stamp }}"
    box: {inside: _panel, left: 4, right: 4, bottom: 1, height: 2.6}
    size: 5pt
    min_size: 2pt
    align: center
    keywords: false
