"""From a wrong value to the step of the user's source that made it so.

A wrong cut or output comes some steps after the fault, and often in the next layer. So the backend runs one more copy,
which returns those steps too. Nothing here changes a verdict.
"""

from collections.abc import Sequence
from dataclasses import replace

from reference.base import limits
from reference.base.errors import Error
from reference.bounds.policy.profile import Profile
from reference.formats.hlo.sources import has_sources
from reference.instrument.call_stack import Frame, frames_around
from reference.instrument.cut_points import is_cut
from reference.instrument.cuts import Cuts, loop_record_capacities
from reference.instrument.implied import is_hidden
from reference.instrument.recording import Manner
from reference.interpreter.boundary import Signature
from reference.ir.element_types import TOKEN, Array
from reference.ir.module import Instruction, Module
from reference.ir.op import OpClass
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.transforms.flow import Flow, Leaf
from reference.verdict.backend import Ask, Purpose, Ran
from reference.verdict.bounded.findings import Place
from reference.verdict.bounded.search import judge_flat
from reference.verdict.bounded.walk import Recorded, Stopped
from reference.verdict.outcomes import Blame, Fault, Origin


def with_blame(fault: Fault, whole: Module, inputs: Sequence[Array], profile: Profile, ask: Ask | None) -> Fault:
    """`whole` is the case's program, and `inputs` are its own. One with no source locations gets no blame."""
    if not has_sources(whole):
        return fault
    if fault.origin.is_another_program:
        return replace(fault, blame=_of_a_part(fault, whole, inputs))
    place = fault.check.place
    if not place.cut and place.index >= len(leaves(whole.result_shape)):  # It was sent to the host.
        return fault
    flow = Flow(whole)
    wrong = (place.cut or whole.entry.root, place.index)
    steps = _steps_before(flow, wrong, stops_at_cuts=bool(place.cut))
    last, frames = (place.cut, None) if place.cut else last_step(flow, wrong)
    first = _first_wrong(whole, fault.inputs, steps, profile, ask) if ask and steps - {last} else None
    if first and first.cut:
        frames = frames_around(whole, fault.inputs, first.cut, first.visit)
        return replace(fault, blame=Blame(whole, first.cut, frames, is_exact=True))
    if frames is None:
        frames = frames_around(whole, fault.inputs, last, place.visit)
    return replace(fault, blame=Blame(whole, last, frames, is_exact=steps <= {last}))


def last_step(flow: Flow, leaf: Leaf) -> tuple[Instruction, list[Frame]]:
    """The instruction that makes an array, past tuples and calls; and the calls that it is in."""
    frames: list[Frame] = []
    while True:
        instruction, place = leaf
        if instruction.is_parameter and frames:
            leaf = frames.pop().caller.operands[instruction.attributes["number"]], place
            continue
        if instruction.op.name == "call":
            frames.append(Frame(instruction, instruction.callees[0], turn=0))
        elif not instruction.op.has(Trait.PACKS | Trait.UNPACKS):
            return instruction, frames
        (leaf,) = flow.passed_from(leaf)


def has_value_of_its_own(instruction: Instruction) -> bool:
    """Whether a copy can return it, and learn something by that."""
    op = instruction.op
    passes_on = op.op_class is OpClass.STRUCTURE and op.name != "copy"
    is_under_way = op.name.endswith(("-start", "-update")) or op.has(Trait.CALLS | Trait.LOOPS | Trait.BRANCHES)
    return not passes_on and not is_under_way and all(each.type is not TOKEN for each in leaves(instruction.shape))


def _of_a_part(fault: Fault, whole: Module, inputs: Sequence[Array]) -> Blame | None:
    """The instructions of a piece or a probe keep their names and their metadata."""
    root = fault.module.entry.root
    for each in whole.instructions():
        if each.name == root.name and each.annotations.get("metadata") == root.annotations.get("metadata"):
            frames = frames_around(whole, inputs, each, visit=0)
            return Blame(whole, each, frames, is_exact=fault.origin is Origin.PROBE_PROGRAM)
    return None


def _steps_before(flow: Flow, wrong: Leaf, stops_at_cuts: bool) -> frozenset[Instruction]:
    """What the array is computed by. Before a wrong cut, all other cuts were right."""
    steps = set()
    seen = {wrong}
    pending = [wrong]
    while pending:
        leaf = pending.pop()
        instruction = leaf[0]
        if stops_at_cuts and leaf != wrong and is_cut(instruction):
            continue
        earlier = flow.passed_from(leaf)
        if not earlier:
            steps.add(instruction)
            earlier = [(each, place) for each in instruction.operands for place in range(len(leaves(each.shape)))]
        pending += set(earlier) - seen
        seen.update(earlier)
    return frozenset(each for each in steps if has_value_of_its_own(each) and not is_hidden(each))


def _first_wrong(
    module: Module, inputs: Sequence[Array], steps: frozenset[Instruction], profile: Profile, ask: Ask
) -> Place | None:
    """Barriers keep the steps apart, so that each answers for itself."""
    if module.has_dynamic_shapes:
        return None
    cuts = Cuts(module, loop_record_capacities(module, [inputs]), Manner(fenced=True, exposed=steps))
    if Signature.of(cuts.recording).result.bytes > limits.MEMORY.value // 4:
        return None
    try:
        answer = ask(cuts.recording, [inputs], Purpose.COPY)
    except Exception:  # The case has failed already, and that is what its result must say.
        return None
    if not isinstance(answer, Ran):
        return None
    outputs, records = cuts.split(answer.outputs[0])
    try:
        walked = judge_flat(module, inputs, outputs, profile, Recorded(cuts, records)).walk
    except Error:  # A faulty backend's records may lead anywhere.
        return None
    return walked.wrong[0].place if isinstance(walked.ending, Stopped) and walked.wrong else None
