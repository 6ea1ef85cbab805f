# One corner of matching/card: what the card is, above its colour's shape.
design_size: 10.5x16mm
elements:
  corner:
    with:
      sign: "{{ '' if index or number or not art else art ~ '-sign' if has_art(art ~ '-sign') else art }}"
    elements:
      sign: {image: "{{ sign }}", box: {top: 0.4, width: 9.3, height: 9.3}}
      letters:
        text: "{{ index or (label if number else label[:2]) }}"
        when: not sign
        box: {top: 0, height: 9.6, left: 0.9, right: 0.9}
        font: display
        size: 26
        wrap: false
        line_spacing: 1
        align: center
        valign: middle
        color: lettering
        outline: ink
        outline_width: "{{ 0.4 if low_ink else 0.55 }}"
  line: {shape: rectangle, when: "name in ['6', '9']", box: {top: 8.9, width: 5, height: 1.2}, radius: 0.6, fill: lettering, stroke: ink, stroke_width: 0.4}
  suit: {icon: "{{ suit }}", when: color, box: {bottom: 0.2, height: 5}, color: mark}
  all_suits: {image: matching/all-colors, when: not color, box: {bottom: 0, height: 6.2}}
