"""What pages are drawn with: rows, grids, heat cells, bars and plots."""
