"""Reading and writing HLO text."""
