"""Small programs from the tables of the built-in families, in types and sizes that are drawn."""

from collections.abc import Callable, Sequence

from numpy.random import Generator

from cases import layers
from cases.case import Content
from cases.contexts.ops import FAULT_PRONE, SUBJECTS
from cases.contexts.ops.record import Sized, Subject, axes_of
from cases.contexts.sizes import THRESHOLDS, beside_short_axes
from cases.rewrites import PATTERNS
from conformance.strategies.chance import by_weight, one_of
from conformance.strategies.draft import Unfit
from conformance.strategies.limits import Limits
from reference.devices.grid import grid_of
from reference.ir.element_types import BY_NAME, ElementType
from reference.ir.shapes import leaves

_LONG = 2**16
# A long axis costs as much as dozens of other programs.
_THRESHOLD_WEIGHTS = {each: 10 if each < _LONG else 3 if each == _LONG else 0.3 for each in THRESHOLDS}
_SHORT_THRESHOLD_WEIGHTS = {each: weight for each, weight in _THRESHOLD_WEIGHTS.items() if each < _LONG}
_LARGEST_SMALL_SIZE = 9
# What is past this size is past each smaller one at which a backend might change kernels.
_WIDE = max(_SHORT_THRESHOLD_WEIGHTS)
_TYPES_OF_KERNELS = ("f32", "bf16")
_MOST_FORMS = 3


class Samples:
    """Each method raises Unfit if the limits or the devices rule out what it drew."""

    def __init__(self, limits: Limits, devices: int) -> None:
        self._limits = limits
        self._devices = devices
        subjects = [each for each in SUBJECTS.values() if limits.names(each.opcode) and self._types_of(each)]
        self._local = [each for each in subjects if not each.is_collective]
        self._fault_prone = [each for each in subjects if each in FAULT_PRONE]
        self._collectives = [each for each in subjects if each.is_collective and devices > 1]
        patterns = (each for each in PATTERNS if limits.names(each.opcode) and each.replicas <= devices)
        self._sides = [side for each in patterns for side in each.sides() if BY_NAME[side.type] in limits.types]
        self._layers = layers.cases()

    def op(self, random: Generator, may_be_long: bool = True) -> Content:
        """Half of them are of the ops that most bug reports are about."""
        is_fault_prone = self._fault_prone and random.random() < 0.5
        return self._of_subject(random, self._fault_prone if is_fault_prone else self._local, may_be_long)

    def wide(self, random: Generator, times_drawn: Callable[[str], int]) -> Content:
        """A fault-prone op as models have it: on a wide axis, and mostly in their types. Each op gets its turn."""
        if not self._fault_prone:
            raise Unfit
        # An op that the backend lacks is never drawn, so it must not take every turn.
        least = sorted(self._fault_prone, key=lambda each: times_drawn(each.opcode))
        subject = one_of(random, least[: len(least) // 2 + 1])
        usual = [each for members in self._types_of(subject) for each in members if each.name in _TYPES_OF_KERNELS]
        element = one_of(random, usual) if usual and random.random() < 0.6 else self._element(random, subject)
        forms = [subject.forms[place] for place in random.permutation(len(subject.forms))[:_MOST_FORMS]]
        parts = [Sized(form, _wide_sizes(random, subject, list(axes_of(form)))) for form in forms]
        return self._filled(random, subject, element, parts)

    def collective(self, random: Generator) -> Content:
        return self._of_subject(random, self._collectives, may_be_long=True)

    def pattern(self, random: Generator) -> Content:
        """One that compilers rewrite, or its near miss."""
        if not self._sides:
            raise Unfit
        return self._admitted(one_of(random, self._sides).case().make(random))

    def layer(self, random: Generator) -> Content:
        if self._limits.opcodes is not None:  # Few would fit, and each takes long to read.
            raise Unfit
        return self._admitted(one_of(random, self._layers).make(random))

    def _types_of(self, subject: Subject) -> list[list[ElementType]]:
        """By class."""
        classes = ([each for each in subject.types_in(name) if each in self._limits.types] for name in subject.classes)
        return list(filter(None, classes))

    def _element(self, random: Generator, subject: Subject) -> ElementType:
        """As often by how common a type is, as by its class."""
        classes = self._types_of(subject)
        if random.random() < 0.5:
            return one_of(random, one_of(random, classes))
        taken = {each for members in classes for each in members}
        return one_of(random, [each for each in self._limits.weighted_types if each in taken])

    def _of_subject(self, random: Generator, subjects: Sequence[Subject], may_be_long: bool) -> Content:
        if not subjects:
            raise Unfit
        subject = one_of(random, subjects)
        element = self._element(random, subject)
        forms = [one_of(random, subject.forms) for _ in range(min(2, len(subject.forms)))]
        sizes = _sizes(random, subject, list(axes_of(forms[0])), may_be_long)
        kept = forms[:1] if max(sizes.values()) >= _LONG - 1 else dict.fromkeys(forms)
        return self._filled(random, subject, element, [Sized(form, sizes) for form in kept])

    def _filled(self, random: Generator, subject: Subject, element: ElementType, parts: Sequence[Sized]) -> Content:
        program = subject.side_by_side(element, parts, self._devices)
        if not leaves(program.module.result_shape):
            raise Unfit  # A form may give nothing in some type.
        return self._admitted(program.filled(random, [one_of(random, subject.signs())]))

    def _admitted(self, content: Content) -> Content:
        if grid_of(content.module).size > self._devices or not self._limits.admits_all_of(content.module):
            raise Unfit
        return content


def _sizes(random: Generator, subject: Subject, axes: Sequence[str], may_be_long: bool) -> dict[str, int]:
    """Mostly with one axis beside a size at which compilers change strategy. The op works along the first."""
    sizes = {axis: int(random.integers(2, _LARGEST_SMALL_SIZE + 1)) for axis in subject.axes}
    axis = axes[0] if random.random() < 0.5 else one_of(random, axes)
    threshold = by_weight(random, _THRESHOLD_WEIGHTS if may_be_long else _SHORT_THRESHOLD_WEIGHTS)
    size = threshold + one_of(random, (-1, 0, 1, 1, int(random.integers(2, 32))))
    if random.random() < 0.3 or not subject.reaches(axis, size):
        return sizes
    return beside_short_axes(subject, axis, size) if threshold >= _LONG else sizes | {axis: size}


def _wide_sizes(random: Generator, subject: Subject, axes: Sequence[str]) -> dict[str, int]:
    sizes = {axis: int(random.integers(2, _LARGEST_SMALL_SIZE + 1)) for axis in subject.axes}
    size = _WIDE + one_of(random, (0, 1, int(random.integers(2, 32))))
    reaching = [axis for axis in subject.axes if axis in axes and subject.reaches(axis, size)]
    if not reaching:
        return sizes
    return sizes | {reaching[0] if random.random() < 0.5 else one_of(random, reaching): size}
