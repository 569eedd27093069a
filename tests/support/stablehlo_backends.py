"""Backends that read StableHLO, each the reference with one thing changed."""

import re

import reference
from reference.evaluation import evaluate_flat


class Reads:
    def execute(self, program, arguments):
        return evaluate_flat(reference.parse_stablehlo(self.changed(program.stablehlo_text)), arguments)

    def changed(self, text):
        return text


class TakesChlo(Reads):
    chlo = True

    def changed(self, text):
        assert "chlo." in text
        return text


class RefusesChlo(Reads):
    def changed(self, text):
        assert "chlo." not in text
        return text


class LooksAndRunsHlo:
    def execute(self, program, arguments):
        assert program.stablehlo_text
        return evaluate_flat(reference.parse_hlo(program.hlo_text), arguments)


class ReadsAhead:
    """It takes the StableHLO in `prepare`, and later only looks the program up."""

    batch = 8

    def __init__(self):
        self.texts = {}

    def prepare(self, programs):
        self.texts.update((program.hlo_text, program.stablehlo_text) for program in programs)

    def execute(self, program, arguments):
        text = self.texts.get(program.hlo_text) or program.stablehlo_text
        return evaluate_flat(reference.parse_stablehlo(text), arguments)


class SubtractsForAdd(Reads):
    def changed(self, text):
        return text.replace("stablehlo.add ", "stablehlo.subtract ")


class StretchesTheWrongAxis(Reads):
    """A column that is stretched to a square is taken for a row."""

    def changed(self, text):
        column = r"dims = \[0, 1\] : \(tensor<(\d+)x1xf32>\) -> tensor<\1x\1xf32>"
        return re.sub(column, lambda found: found[0].replace("[0, 1]", "[1, 0]"), text)
