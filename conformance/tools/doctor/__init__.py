"""`conformance doctor`: finding out how a backend computes."""
