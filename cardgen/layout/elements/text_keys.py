"""The keys that `text` and `fields` take, beside those of a panel."""

TEXT_KEYS = (
    *("font", "bold", "italic", "weight", "underline", "uppercase", "letter_spacing"),
    *("size", "min_size", "max_size", "same_size", "line_spacing", "paragraph_spacing", "wrap", "balance"),
    *("color", "accent", "outline", "outline_width", "shadow", "align", "valign", "padding"),
    *("stack", "keywords", "reminders", "colored_icons", "hyphenate"),
)
