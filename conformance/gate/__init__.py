"""From a selection of cases to their results: checking one case, running many, and expectations."""
