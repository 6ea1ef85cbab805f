"""Fetching a published spreadsheet into a local table. Nothing else in cardgen uses the network."""
