"""What several test modules share. A test module imports from here, and never from another."""
