"""One run against its bounds: each cut, each output, and the allowances that they need."""
