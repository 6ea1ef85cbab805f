pdf_two_sided:
  one: "{count} Karte, erst die Vorderseite, dann die Rückseite"
  other: "{count} Karten, jeweils erst die Vorderseite, dann die Rückseite"
