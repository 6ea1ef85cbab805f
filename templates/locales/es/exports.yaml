pdf_two_sided:
  one: "{count} carta, el anverso y luego el reverso"
  other: "{count} cartas, cada anverso seguido de su reverso"
