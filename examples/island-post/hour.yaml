extends: theme/back
palette:
  brand: "{{ '#e8830c' if deck == 'morning' else '#4b3a8f' }}"
elements:
  title: {text: "{{ deck | title }}"}
