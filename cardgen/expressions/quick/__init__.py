"""The part of Jinja that layouts and rules mostly use, worked out without it, since it is slow to load and compile.

A text is cut into tokens (tokens), read (expressions, templates), and made into functions (steps). Whatever else a
text holds, every slip included, raises `NeedsJinja`. Filters, sums and the budget are the sandbox's own.
"""
