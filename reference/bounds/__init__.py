"""What a correct backend may return. It knows of no backend and no run."""
