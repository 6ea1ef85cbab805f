"""Laid-out faces, kept from one run for the next."""
