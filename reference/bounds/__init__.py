"""What else a correct backend may return, and the verdict on what it did return."""
