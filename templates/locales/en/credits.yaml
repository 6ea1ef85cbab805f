title: Credits for {game}
advice: If you share or sell the game, put these lines in its rulebook or on its box.
icons: ICONS
fonts: FONTS
font_by: "{font}, by {makers}"
