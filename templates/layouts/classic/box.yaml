extends: matching/box
palette: {cloth: teal}
elements:
  texture: {image: lattice}
  hand:
    card: "{{ ['7[color=red]', 'Skip[color=yellow]', 'Reverse[color=green]', '3[color=blue]', 'Wild'][n - 1] }}"
    repeat: 5
    direction: stack
    box: {width: 24, height: 33.6, x: "{{ 50 + (n - 3) * 9.5 }}%", y: "{{ 56 + (n - 3) * (n - 3) * 1.1 }}%"}
    rotate: "{{ (n - 3) * 12 }}"
