"""Rewrites that carry a program through MLIR with its meaning whole. They need no jaxlib."""
