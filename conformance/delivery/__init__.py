"""Putting a program in the form that a backend takes, with its meaning whole."""
