"""Writes the program of every call."""

from cases.library import PROGRAMS
from scripts.layers.writing import write
from scripts.library.lowering import programs

if __name__ == "__main__":
    write(programs(), PROGRAMS)
