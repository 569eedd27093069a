"""The ops that speak to a partitioner: from the custom-calls that spell them, back to those, and away."""
