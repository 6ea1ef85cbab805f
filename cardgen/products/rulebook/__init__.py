"""Rulebooks: a template is run, read as Markdown, set as strips and broken into pages."""
