"""What the commands besides `run` do. Each has a folder."""
