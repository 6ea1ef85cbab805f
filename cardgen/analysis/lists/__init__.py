"""Reading the component lists that people write.

A document becomes lines and tables (outline, tables), words (words), tokens that know the game's names (vocabulary,
tokens), phrases (phrases) and counts (sentences). Each count gets its cards (scopes) and is compared (compare).
"""
