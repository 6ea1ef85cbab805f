extends: matching/setup
elements:
  supply:
    box: {left: 136, width: 30, top: 0, bottom: 0}
    elements:
      tokens: {card: Rock token, repeat: 3, direction: stack, box: {width: 14, height: 14, x: "{{ 11 if n % 2 else 19 }}", y: "{{ 5 + n * 9 }}"}, rotate: "{{ -10 if n % 2 else 12 }}"}
      words: {text: Token supply, style: caption, box: {bottom: 3, height: 5}}
