"""Cards in and out: reading, drawing, puzzles and data sets."""
