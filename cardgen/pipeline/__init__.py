"""A whole run: read, check, lay out, write safely."""
