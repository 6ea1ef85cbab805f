about:
  one: una caja
  other: "{count} cajas, una por mazo"
heading: Caja para {contents}, {measures}
steps: "1. Imprime a tamaño real en cartulina y corta por la línea continua.\n2. Marca las líneas discontinuas y dóblalas con lo impreso hacia fuera.\n3. Pega la pestaña A por dentro del dorso.\n4. Dobla las solapas de abajo, luego B, y pega la base sobre B.\n5. Mete las cartas y cierra la tapa."
glue: "{tab}: pegar"
