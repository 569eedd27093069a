"""`conformance fuzz`: finding faults that no case was written for."""
