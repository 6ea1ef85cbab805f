"""SVG and raster files, as things that a Frame can hold."""
