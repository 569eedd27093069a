"""Finding faults that no case was written for."""
