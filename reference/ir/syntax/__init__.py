"""How shapes, literals and attributes are spelled in HLO text. An op's record names the grammar of each attribute."""
