"""Cards from CSV, TSV, XLSX and ODS files: each becomes grids of text, and a grid becomes cards."""
