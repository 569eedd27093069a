"""For each op, the bound of its result from the bounds of its operands. Start at `table.py`."""
