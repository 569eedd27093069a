"""Cases as plain files, for a board or a simulator without Python: programs and inputs out, outputs back in."""
