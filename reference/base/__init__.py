"""What everything else stands on: errors, limits and files. It knows nothing of HLO."""
