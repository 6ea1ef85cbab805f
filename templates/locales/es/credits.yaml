title: Créditos de {game}
advice: Si compartes o vendes el juego, pon estas líneas en su reglamento o en su caja.
icons: ICONOS
fonts: FUENTES
font_by: "{font}, de {makers}"
