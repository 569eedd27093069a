"""A reproducer is a program with inputs that show a failure. `explain`, `shrink` and `fuzz` all work on one."""
