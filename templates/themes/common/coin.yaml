# What a coin holds, in any theme. The theme gives the colours `coin_ink`, `coin_sign` and `coin_shadow`.
format: 2
design_size: 25x25mm
defaults:
  coin_capitals: ""
  coin_font: heavy
  has_words: "{{ 'yes' if piece_name != '' or piece_caption != '' }}"
  is_paired: "{{ 'yes' if piece_value != '' and (card_image != '' or piece_icon != '' and not card_has_emblem) }}"
elements:
  rules:
    text: "{{ piece_caption }}"
    box: {width: 12.8, bottom: 5.7, height: auto, max_height: 6.6}
    weight: medium
    size: 6pt
    min_size: 2pt
    line_spacing: 0.98
    paragraph_spacing: 0
    align: center
    balance: true
    color: coin_ink
  title:
    text: "{{ piece_name }}"
    box:
      above: rules
      width: "{{ 15.6 if piece_caption != '' else 13.4 }}"
      bottom: "{{ 0.1 if piece_caption != '' else 5.5 }}"
      height: "{{ 4.2 if piece_is_small or piece_name | length > 9 else 3.6 }}"
    font: display
    bold: true
    uppercase: "{{ coin_capitals }}"
    size: "{{ 10 if piece_is_small else 8.5 }}"
    min_size: 2pt
    line_spacing: 0.95
    align: center
    valign: middle
    balance: true
    color: coin_ink
    keywords: false
  _middle:
    elements: {}
    box:
      above: title
      width: "{{ 14.4 if is_paired else 13 }}"
      top: "{{ (5.8 if is_paired else 4.6) if has_words else 6 }}"
      bottom: "{{ 0.1 if has_words else 6 }}"
  value:
    text: "{{ piece_value }}"
    box: {inside: _middle, left: 0, width: "{{ '48%' if is_paired else '100%' }}"}
    font: "{{ coin_font }}"
    weight: extrabold
    size: 44pt
    min_size: 3pt
    line_spacing: 0.85
    wrap: false
    align: center
    valign: middle
    color: coin_ink
    shadow: coin_shadow
    keywords: false
  icon: {icon: "{{ piece_icon }}", when: piece_value == '' or is_paired, box: {inside: _middle, right_of: value}, color: coin_sign}
  picture:
    image: "{{ card_image }}"
    box: {inside: _middle, right_of: value}
    fit: "{{ 'auto' if card_has_photo else 'contain' }}"
    radius: "{{ 2 if card_has_photo else 0 }}"
    color: coin_sign
