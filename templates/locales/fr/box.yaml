about:
  one: un étui
  other: "{count} étuis, un par paquet"
heading: Étui pour {contents}, {measures}
steps: "1. Imprimez en taille réelle sur du bristol et découpez le trait plein.\n2. Marquez les pointillés, puis pliez, côté imprimé dehors.\n3. Collez la languette A à l’intérieur du dos.\n4. Repliez les rabats du bas, puis B, et collez le fond sur B.\n5. Glissez les cartes dans l’étui et rentrez le couvercle."
glue: "{tab} : colle"
