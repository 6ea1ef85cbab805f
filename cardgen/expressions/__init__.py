"""Jinja in a sandbox, for layouts, rules and rulebooks."""
