"""HLO programs as data: types, shapes, modules, and their text."""
