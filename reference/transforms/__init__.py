"""Making, checking and analysing modules, and turning one into another. Nothing here runs a module."""
