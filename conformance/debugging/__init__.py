"""From a failing case to its cause: the first wrong instruction, the smallest program, and the pass at fault."""
