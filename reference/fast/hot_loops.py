"""A loop that has made many trips is written out as one Python function, with its state in local variables.

The source holds only numbers and names made here, never a program's own text.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias, cast

import numpy as np

from reference.fast.aliasing import takes_over_operands
from reference.fast.lending import Value, lend
from reference.fast.loop_steps import StepWriter, as_array, is_scalar, slot_of, state_name
from reference.fast.ownership import Loan, Ownership
from reference.fast.source import Source
from reference.interpreter.core import Kernel
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import Shape, TupleShape

# Takes the state in a list, which it changes, and the most trips to make. Returns how many it made.
Advance: TypeAlias = Callable[[list[Value], int], int]


def written_out(
    condition: Computation, body: Computation, ownership: Ownership, kernel: Callable[[Instruction], Kernel]
) -> Advance | None:
    """Applies if the condition has no effect, and a state that is a tuple is only taken apart and made anew.

    `ownership` is the body's. The state must be a result of the body, so that its arrays are lent as that says.
    """
    shape = body.root.shape
    is_tuple = isinstance(shape, TupleShape)
    if condition.has_effect or (is_tuple and not _unpacks_its_state(condition, body)):
        return None
    following = body.root.operands if is_tuple else (body.root,)
    if not following:
        return None
    loans = _slot_loans(ownership.result_loan, len(following), is_tuple)
    moved = [slot for slot, value in enumerate(following) if slot_of(value, body) != slot]
    invariants = {state_name(slot) for slot in range(len(following)) if slot not in moved}
    handed_on = {state_name(slot): following[slot] for slot in moved if not loans[slot]}

    source = Source()
    writer = StepWriter(source, kernel, invariants, handed_on)
    # The body needs the state that the condition reads.
    writer.write(condition, {each: True for each in condition.live if takes_over_operands(each)})
    source.line("if not {}: break", writer.names[condition.root])
    writer.write(body, ownership.operand_loans, left_out=body.root if is_tuple else None)
    if moved:
        targets = ", ".join(map(state_name, moved))
        values = ", ".join(_lent(source, loans[slot]) for slot in moved)
        source.line(f"{targets} = {values}", *(writer.names[following[slot]] for slot in moved))
    lines = source.lines_with_deletions(set(map(state_name, moved)))
    return _compiled(source, lines, [value.shape for value in following], is_tuple)


def _unpacks_its_state(condition: Computation, body: Computation) -> bool:
    for computation in (condition, body):
        state = computation.parameters[0]
        if any(state in user.operands and not user.is_tuple_element for user in computation.live):
            return False
    return body.root.is_tuple


def _slot_loans(loan: Loan, count: int, is_tuple: bool) -> Sequence[Loan]:
    return loan if is_tuple and isinstance(loan, tuple) else [loan] * count


def _lent(source: Source, loan: Loan) -> str:
    if not loan:
        return "{}"
    if loan is True:
        return "{}.view()"
    return f"{source.bound(lend)}({{}}, {source.bound(loan)})"


def _compiled(source: Source, lines: list[str], shapes: list[Shape], is_tuple: bool) -> Advance:
    names = [state_name(slot) for slot in range(len(shapes))]
    scalars = [name for name, shape in zip(names, shapes, strict=True) if is_scalar(shape)]
    comma = "," if is_tuple else ""
    text = [
        "def advance(state, most):",
        f" {', '.join(names)}{comma} = state.pop()",
        *(f" {name} = {name}[()]" for name in scalars),
        *(f" {line}" for line in source.set_up),
        " for made in range(most):",
        *(f"  {line}" for line in lines),
        " else: made = most",
        f" state.append(({', '.join(map(as_array, names, shapes))}{comma}))",
        " return made",
    ]
    scope = {"asarray": np.asarray, "empty": np.empty, **source.scope}
    exec(compile("\n".join(text), "<loop>", "exec"), scope)
    return cast(Advance, scope["advance"])
