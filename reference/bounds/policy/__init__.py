"""What a backend is permitted: allowances, and the profiles that grant them."""
