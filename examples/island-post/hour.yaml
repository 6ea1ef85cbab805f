extends: theme/back
palette:
  brand: "{{ '#e8830c' if deck == 'morning' else '#4b3a8f' }}"
elements:
  title: {text: "{{ deck | title }}"}
overrides:
  "[deck=evening]":
    window:
      palette: {sky: "#241c5c", haze: "#d98bb4", hill: "#4d7a62", near_hill: "#35604f"}
      elements:
        sun: {hide: true}
        rainbow: {hide: true}
        moon: {icon: mdi/weather-night, box: {top: 7, height: 22}, color: sun}
