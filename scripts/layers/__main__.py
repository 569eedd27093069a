"""Writes every layer's program."""

from cases.layers import PROGRAMS
from scripts.layers.lowering import programs
from scripts.layers.writing import write

if __name__ == "__main__":
    write(programs(), PROGRAMS)
