"""An explanation in words."""

from collections.abc import Sequence
from dataclasses import replace

from tabulate import tabulate

from conformance.gate.differences import difference
from conformance.tools.explain.explaining import Explanation
from conformance.tools.reproducers.failures import Failing
from conformance.tools.reproducers.locating import Suspect
from conformance.tools.reproducers.reproducer import size_of
from reference.base.errors import counted
from reference.formats.dialects import instruction_text, op_name, text_as_written, value_name
from reference.formats.hlo.sources import layer_of, source_line
from reference.instrument.call_stack import Frame
from reference.ir.element_types import Array, type_of
from reference.ir.module import Dialect
from reference.ir.shapes import ArrayShape
from reference.ir.syntax.literals import format_elements
from reference.ir.traits import Trait
from reports.causes import COMPLAINT
from reports.results import Difference, Result, Status
from reports.text import one_line, printable

_PROBED = "on probe inputs"
_MOST_VALUES = 8
_MOST_OPERANDS = 8
_MOST_ELEMENTS = 4
_MOST_LINES = 40


def difference_of(suspect: Suspect) -> Difference:
    instruction = suspect.instruction
    dims = suspect.check.received.shape
    pairs = zip(instruction.operands, suspect.operands, strict=True) if instruction.op.is_elementwise else ()
    dialect = suspect.within.module.written_in
    beside = {value_name(x, dialect): arrays[0] for x, arrays in pairs if arrays[0].shape == dims}
    return difference(0, suspect.check, beside)


def explanation_text(found: Explanation) -> str:
    blamed = found.blamed
    if not blamed:
        return printable(f"first wrong: not known yet\n\n{_smallest(found.smallest)}")
    dialect = found.failing.module.written_in
    callers = [frame.caller for frame in found.frames]
    rows = {
        "instruction": one_line(instruction_text(blamed, dialect)),
        "inside": " > ".join(map(_frame, found.frames)),
        "device": str(found.suspect.device) if found.suspect and found.suspect.device else "",
        "source": one_line(source_line(found.failing.module, blamed, callers)),
        "layer": one_line(layer_of(blamed, callers)),
    }
    if _PROBED in found.failing.result.message:
        rows["inputs"] = "not the case's own, but a probe's, which add up exactly"
    parts = [_seen(found.suspect, rows) if found.suspect else _unseen(found.smallest, rows)]
    if found.is_wrong_alone:
        parts.append("It is wrong as a program of its own too, on the same operands.")
    else:
        if found.obstacle:
            parts.append(f"{found.obstacle[0].upper()}{found.obstacle[1:]}, so the program was shrunk instead.")
        elif found.suspect:
            parts.append("It takes the instructions around it to fail.")
        parts.append(_smallest(found.smallest))
    if found.passes_tried:
        parts.append(_cures(found))
    return printable(f"first wrong: {value_name(blamed, dialect)} ({op_name(blamed, dialect)})\n" + "\n\n".join(parts))


def _table(rows: dict[str, str]) -> str:
    return "\n".join(f"  {label:12}" + text.replace("\n", f"\n{'':14}") for label, text in rows.items() if text)


def _frame(frame: Frame) -> str:
    caller = frame.caller
    if frame.is_trip:
        iteration = f", iteration {frame.turn + 1}" if frame.turn >= 0 else ""
        return f"{caller.name} (while{iteration})"
    if caller.op.has(Trait.CALLS):
        return f"{caller.name} ({caller.op.name})"
    return f"{caller.name} ({caller.op.name}, in {frame.callee.name})"


def _seen(suspect: Suspect, rows: dict[str, str]) -> str:
    operands = list(zip(suspect.instruction.operands, suspect.operands, strict=True))
    shown = []
    for operand, arrays in operands[:_MOST_OPERANDS]:
        name = value_name(operand, suspect.within.module.written_in)
        shown.append(f"{name} = {', '.join(map(_array, arrays))}")
    if len(operands) > _MOST_OPERANDS:
        shown.append("...")
    rows["operands"] = "\n".join(map(one_line, shown))
    return _with_elements(rows, difference_of(suspect))


def _unseen(failing: Failing, rows: dict[str, str]) -> str:
    result = failing.result
    if result.differences:
        return _with_elements(rows, result.differences[0], ", in the smallest program")
    return _table(rows | {result.status: _said(result)})


def failure_text(result: Result) -> str:
    return f"{result.status}: {_said(result)}"


def _said(result: Result) -> str:
    """A crash's cause is in what the backend printed."""
    complaint = COMPLAINT.search(result.backend_output) if result.status == Status.CRASH else None
    return one_line(result.message, 600) + (f"\n{one_line(complaint[0])}" if complaint else "")


def _with_elements(rows: dict[str, str], wrong: Difference, where: str = "") -> str:
    table = tabulate(
        [[str(x.index), *x.inputs, x.received, x.allowed, x.distance] for x in wrong.worst[:_MOST_ELEMENTS]],
        ["index", *wrong.input_names, "received", "allowed", "off by"],
        tablefmt="plain",
        disable_numparse=True,
    )
    share = f"{wrong.wrong:,} of {counted(wrong.size, 'element')}{where}: {wrong.misfit or wrong.symptom}"
    return _table(rows | {"wrong": f"{share}\n{table}"})


def _array(array: Array) -> str:
    values = format_elements(array.flat[:_MOST_VALUES])
    if array.size > _MOST_VALUES:
        values.append("...")
    return f"{ArrayShape(type_of(array), array.shape)} {{{', '.join(values)}}}"


def _smallest(failing: Failing) -> str:
    return (
        f"The smallest program that fails has {counted(size_of(failing.module), 'instruction')}:\n\n{listing(failing)}"
    )


def listing(failing: Failing) -> str:
    """The program and its inputs, cut to fit a screen."""
    lines = text_as_written(replace(failing.module, source_tables="")).splitlines()
    lines = lines[2:] if failing.module.written_in is Dialect.HLO else lines[1:-1]
    inputs = [f"in{number} = {_array(array)}" for number, array in enumerate(failing.inputs)]
    return "\n".join(f"  {line}".rstrip() for line in (*_cut(lines, _MOST_LINES), *_cut(inputs, 8)))


def _cut(lines: Sequence[str], most: int) -> list[str]:
    shown = [printable(line if len(line) <= 300 else f"{line[:297]}...") for line in lines[:most]]
    if len(lines) > most:
        shown.append("...")
    return shown


def _cures(found: Explanation) -> str:
    if not found.cures:
        return f"No one of XLA's passes is to blame: it still fails without each of {', '.join(found.passes_tried)}."
    return "\n".join(
        f"Without XLA's pass {name}, "
        + ("the case passes" if is_whole else "this fault goes, though the whole case does not pass")
        + f": --option xla_disable_hlo_passes={name}"
        for name, is_whole in found.cures.items()
    )
