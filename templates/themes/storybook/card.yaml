# The edge is paper, and the frame is scalloped, so a cut that is slightly off does not show.
extends: ./theme
design_size: poker
defaults:
  card_color: brand
  # A square card is scaled down from a larger square, so its words and numbers are set larger.
  zoom: "{{ 1.25 if card_shape == 'square' else 1 }}"
  # Where the picture goes, and how much it takes: millimetres at the side, or percent at the top.
  picture_place: "{{ 'none' if card_is_crowded else 'side' if card_shape == 'wide' and (card_length != 'none' or card_stats or card_badges) else 'top' }}"
  picture_width: "{{ 0 if picture_place != 'side' else 17 if card_length == 'full' else 27 if card_length == 'long' or card_stats[3:] else 35 }}"
  picture_share: "{{ {'none': 100, 'short': 62, 'medium': 53, 'long': 41, 'full': 28}[card_length] - (3 if card_stats or card_image != '' else 0) - (10 if card_stats and card_badges and card_length in ['short', 'medium'] else 0) }}"
  # How far the name's cloud rises into the picture.
  cloud_rise: "{{ 4.5 if card_image != '' or card_length in ['long', 'full'] else 5.5 if card_stats else 7.5 }}"
  cloud_height: "{{ {'none': 17, 'short': 14, 'medium': 13, 'long': 12, 'full': 11}[card_length] * (1.15 if card_shape == 'square' else 1) }}"
  cost_width: "{{ 24 if card_long_cost != '' else 13 * zoom - 3.5 if card_cost != '' else 0 }}"
  name_is_lowered: "{{ picture_place == 'none' and card_shape == 'tall' and card_long_cost != '' }}"
  text_is_brief: "{{ card_length in ['short', 'medium'] }}"
  stat_zoom: "{{ 0.82 * zoom if card_length == 'full' or (card_length == 'long' and card_badges) else 1.6 if card_length == 'none' and picture_place == 'side' else zoom }}"
palette:
  main: "{{ card_color }}"
  thread: main contrast
  tag: deep
  tag_edge: paper
  tag_ink: white
low_ink: {thread: hem, tag: white, tag_edge: deep, tag_ink: deep}
elements:
  ground: {shape: rectangle, bleed: true, fill: paper}
  _frame:
    use: ./scallops
    box: {inset: 3}
    with: {across: "{{ 12 if card_shape == 'tall' else 18 }}", down: "{{ 12 if card_shape == 'wide' else 18 }}"}
  _stitches: {shape: rectangle, box: {inset: 3.5}, radius: 4.4, stroke: thread, opacity: 0.75, stroke_width: 0.32, dash: 1.1}
  _page:
    shape: rectangle
    box: {inset: 4.6}
    radius: 3.5
    fill: "{{ 'near_hill' if card_length == 'none' and picture_place == 'top' and card_image == '' else 'paper' }}"
  _lawn: {use: ./lawn, box: {inside: _page}, radius: 3.5}
  _side: {use: ./picture, when: picture_place == 'side', box: {inside: _page, left: 0, width: "{{ picture_width }}"}, radius: 3.5}
  picture:
    use: ./picture
    when: picture_place == 'top'
    box:
      inside: _page
      above: badges
      top: 0
      bottom: "{{ (cloud_height - cloud_rise + 2 if card_name != '' else 0) + (3.2 if card_type != '' else 0) }}"
      height: "{{ 'auto' if card_length == 'none' else picture_share ~ '%' }}"
    radius: 3.5
  # The room for the name and the type. At the top of the card, it lies between the balloon and the star.
  _head:
    shape: rectangle
    box:
      inside: _page
      left: "{{ 0 if picture_place == 'top' or name_is_lowered else [picture_width + 0, cost_width + 0] | max }}"
      right: "{{ 15.4 * zoom - 5 if picture_place != 'top' and card_points != '' else 0 }}"
  _name:
    shape: rectangle
    when: card_name != '' or (picture_place != 'top' and (card_points != '' or cost_width > picture_width))
    box: {inside: _head, below: picture, left: 1.5, right: 1.5, top: "{{ -cloud_rise if picture_place == 'top' else 8 if name_is_lowered else 1 }}", height: "{{ cloud_height }}"}
  _cloud: {use: ./cloud, box: {inside: _name}, when: card_name != ''}
  title:
    text: "{{ card_name }}"
    box: {inside: _cloud, left: 11%, right: 11%, top: 25%, bottom: 13%}
    style: heading
    size: "{{ (30 if card_length == 'none' else 23 if card_length == 'short' else 20) * zoom }}"
    min_size: 5pt
    color: deep
  _type_line:
    shape: rectangle
    when: card_type != ''
    box: {inside: _head, below: _name, left: 3, right: 3, top: "{{ -1.5 if card_name != '' or picture_place == 'top' else 1.5 }}", height: 4.6}
  _tag: {shape: rectangle, box: {inside: type, left: -1.9, right: -1.9}, radius: 2.3, fill: tag, stroke: tag_edge, when: card_type != ''}
  type:
    text: "[{{ card_sign }}] {{ card_type }}"
    when: card_type != ''
    box: {inside: _type_line, width: auto}
    style: label
    size: "{{ 8 * zoom }}"
    color: tag_ink
  footer:
    text: "{{ card_footer }}  {{ game.stamp }}"
    box: {inside: _page, right_of: _side, left: 3, right: 3, bottom: 0.5, height: auto}
    size: "{{ 5.5 * zoom }}"
    min_size: 4pt
    color: quiet
    align: center
    keywords: false
  stats:
    use: ./stat
    for_each: card_stats
    box: {inside: _page, right_of: _side, above: footer, bottom: 0.5, width: "{{ 12.6 * stat_zoom }}", height: "{{ 13.4 * stat_zoom }}"}
    gap: 0.4
  badges:
    use: ./badge
    for_each: card_badges
    box: {inside: _page, right_of: _side, above: stats, bottom: "{{ 0.4 if card_stats else 1.2 }}", width: "{{ 17 if card_length == 'full' else 21 }}", height: "{{ 5.4 if card_length == 'full' else 6.6 }}"}
    gap: 0.6
  rules:
    text: "{{ card_text }}\n{{ card_details }}\n[i][small][color=quiet]{{ card_flavor }}[/color][/small][/i]"
    when: card_length != 'none'
    box:
      inside: _page
      right_of: _side
      below: _type_line
      above: badges
      left: 2.4
      right: 2.4
      top: 0.8
      bottom: "{{ 0.6 if card_stats or card_badges else 7 if card_length == 'short' else 2 }}"
    style: body
    size: "{{ (13 if card_length == 'short' else 11) * zoom }}"
    align: "{{ 'center' if text_is_brief else 'start' }}"
    balance: "{{ text_is_brief }}"
    valign: middle
    stack: auto
    accent: deep
  _string:
    shape: path
    path: M 60 0 C -20 30 130 50 60 75 Q 20 88 30 100
    box: {inside: cost, below: cost, left: "{{ 6.5 * zoom - 1.7 }}", top: -0.9, width: 2.8, height: 7}
    stroke: ink
    stroke_width: 0.28
    when: card_cost != '' and (picture_place == 'side' or card_length != 'full')
  cost: {use: ./cost, when: card_cost != '', box: {left: 2.6, top: 2.6, width: "{{ 13 * zoom }}", height: "{{ 14.3 * zoom }}"}}
  _long_cost:
    text: "{{ card_long_cost }}"
    box: {left: 3.2, top: 3.2, right: "{{ 34 if card_shape == 'tall' else 59 }}", width: auto, height: 9}
    style: number
    size: 13pt
    wrap: true
    fill: cloud
    stroke: berry
    stroke_width: 0.7
    radius: 4.5
    padding: 1.6
  points: {use: ./points, when: card_points != '', box: {right: 2, top: 1.8, width: "{{ 15.4 * zoom }}", height: "{{ 15.4 * zoom }}"}}
