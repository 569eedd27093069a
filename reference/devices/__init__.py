"""Simulated devices, for programs with collectives and transfers."""
