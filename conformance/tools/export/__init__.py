"""`conformance export` and `check`: cases as plain files, for a board or a simulator without Python."""
