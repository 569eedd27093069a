"""The processes that foreign code runs in, so that its aborts and hangs cost one case."""
