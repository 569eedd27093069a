"""Legal executions, and how far a run is from the reference beside them. It decides `diverged`."""
