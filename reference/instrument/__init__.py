"""The other programs and inputs that a backend is given: copies with cuts, probes and pieces. It judges nothing."""
