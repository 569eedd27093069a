"""The conformance statement: what a run shows of each op and type, and what the backend should add next."""
