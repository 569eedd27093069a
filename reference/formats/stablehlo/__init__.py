"""StableHLO text, in its pretty and its generic form. See https://openxla.org/stablehlo/spec."""
