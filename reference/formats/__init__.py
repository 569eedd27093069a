"""Text and bytes, to and from modules and arrays."""
