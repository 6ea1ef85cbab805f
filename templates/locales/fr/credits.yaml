title: Crédits de {game}
advice: Si vous partagez ou vendez le jeu, faites figurer ces lignes dans sa règle ou sur sa boîte.
icons: ICÔNES
fonts: POLICES
font_by: "{font}, par {makers}"
