"""The custom-call op, and the targets that have a definition built in."""
