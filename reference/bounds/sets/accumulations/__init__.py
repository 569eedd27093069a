"""Sets for sums and products in any order. Each is summed up by a few figures that combine term by term."""
