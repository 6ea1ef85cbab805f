"""Changing cells, rows and columns of a CSV file or a workbook."""
