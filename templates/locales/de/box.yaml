about:
  one: eine Faltschachtel
  other: "{count} Faltschachteln, eine je Stapel"
heading: Faltschachtel für {contents}, {measures}
steps: "1. In Originalgröße auf Karton drucken und an der vollen Linie ausschneiden.\n2. Die gestrichelten Linien rillen und mit dem Druck nach außen falten.\n3. Lasche A innen an die Rückseite kleben.\n4. Die unteren Laschen einklappen, dann B, und den Boden auf B kleben.\n5. Die Karten einlegen und den Deckel einstecken."
glue: "{tab}: kleben"
