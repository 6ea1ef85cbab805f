# What a board's cell holds, in any theme. The theme gives the colours `cell_ink` and `cell_sign`.
format: 2
design_size: 30x30mm
defaults:
  has_picture: "{{ 'yes' if cell_icon != '' or cell_image != '' else '' }}"
  is_bare: "{{ 'yes' if cell_icon == '' and cell_image == '' and cell_label == '' and cell_text == '' else '' }}"
  side: "{{ '8%' if piece_shape == 'rectangle' else '11%' if piece_points == 'top' else '21%' if piece_points == 'side' else '16%' }}"
  end: "{{ '7%' if piece_shape == 'rectangle' else '10%' if piece_points == 'top' else '7%' }}"
  foot: "{{ '7%' if piece_shape == 'rectangle' else '11%' if piece_points == 'side' else '23%' if piece_points == 'top' else '19%' }}"
elements:
  big_number:
    text: "{{ number }}"
    when: is_bare
    box: {left: 18%, right: 18%, height: 16}
    font: heavy
    weight: bold
    size: "{{ 34 * cell_unit }}"
    min_size: "{{ 6 * cell_unit }}"
    wrap: false
    align: center
    valign: middle
    line_spacing: 1
    color: cell_ink
    keywords: false
  place:
    text: "{{ coordinate if coordinate != '' else '' if is_bare else number }}"
    box: {left: 30%, right: 30%, top: "{{ end }}", height: "{{ 5 if coordinate == '' or is_bare else 3.4 }}"}
    font: heavy
    weight: bold
    size: "{{ (13 if coordinate == '' else 11 if is_bare else 8.5) * cell_unit }}"
    min_size: "{{ 3 * cell_unit }}"
    wrap: false
    align: center
    valign: middle
    line_spacing: 1
    color: cell_ink
    keywords: false
  rules:
    text: "{{ cell_text }}"
    box: {left: "{{ side }}", right: "{{ side }}", bottom: "{{ foot }}", height: auto, max_height: 36%}
    when: has_picture or cell_label != ''
    size: "{{ 7 * cell_unit }}"
    min_size: "{{ 3.5 * cell_unit }}"
    line_spacing: 1.02
    align: center
    balance: true
    color: cell_ink
  title:
    text: "{{ cell_label }}"
    when: has_picture
    box: {above: rules, left: "{{ side }}", right: "{{ side }}", bottom: "{{ 0.2 if cell_text != '' else foot }}", height: auto, max_height: 22%}
    font: display
    weight: bold
    size: "{{ 8.5 * cell_unit }}"
    min_size: "{{ 3.5 * cell_unit }}"
    line_spacing: 1
    align: center
    balance: true
    color: cell_ink
    keywords: false
  _room:
    elements: {}
    box:
      below: place
      above: title
      left: "{{ 50 - 30 * cell_unit }}%"
      right: "{{ 50 - 30 * cell_unit }}%"
      top: "{{ 0.5 if coordinate != '' or number != '' else '15%' if piece_shape == 'rectangle' else '27%' }}"
      bottom: "{{ 0.7 if cell_label != '' and has_picture or cell_text != '' and (has_picture or cell_label != '') else '20%' }}"
  icon: {icon: "{{ cell_icon }}", box: {inside: _room}, color: cell_sign}
  picture: {image: "{{ cell_image }}", box: {inside: _room}, color: cell_sign}
  words:
    text: "{{ cell_label if cell_label != '' else cell_text }}"
    when: not has_picture
    box: {below: place, above: rules, left: "{{ side }}", right: "{{ side }}", top: "{{ 0.3 if coordinate != '' or number != '' else foot }}", bottom: "{{ 0.3 if cell_label != '' and cell_text != '' else '20%' }}"}
    font: "{{ 'display' if cell_label != '' else 'body' }}"
    weight: "{{ 'bold' if cell_label != '' else 'medium' }}"
    size: "{{ (11 if cell_label != '' else 9) * cell_unit }}"
    min_size: "{{ 3.5 * cell_unit }}"
    line_spacing: 1.02
    align: center
    valign: middle
    balance: true
    color: cell_ink
