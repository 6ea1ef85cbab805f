title: Nachweise für {game}
advice: Wenn du das Spiel weitergibst oder verkaufst, setze diese Zeilen in die Anleitung oder auf die Schachtel.
icons: SYMBOLE
fonts: SCHRIFTEN
font_by: "{font}, von {makers}"
