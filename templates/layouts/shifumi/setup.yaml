extends: matching/setup
elements:
  supply:
    box: {left: 54, width: 26, top: 0, height: 30}
    elements:
      tokens: {card: Rock token, repeat: 3, direction: stack, box: {width: 9, height: 9, x: "{{ 10 if n % 2 else 16 }}", y: "{{ 2.5 + n * 5.5 }}"}, rotate: "{{ -10 if n % 2 else 12 }}"}
      words: {text: Token supply, style: caption, box: {bottom: 0, height: 5}}
