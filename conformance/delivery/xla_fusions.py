"""Which fusions XLA:CPU can take as fusions. The rest go in as calls, since it would abort or misread them."""

from collections import Counter
from dataclasses import dataclass

from reference import Module
from reference.ir.element_types import TOKEN
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import leaves
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.transforms.rewriting import as_call, rewrite

_IGNORE_LAYOUTS = {"parameter", "constant", "broadcast", "iota", "slice", "compare", "convert"}
_IGNORE_LAYOUTS |= {op.name for op in OPS.values() if op.formula}
# A transpose is made with a permuted layout, which only layout assignment puts right. XLA's passes write the others
# with transposes, or call kernels that fix a layout.
_NEED_LAYOUTS = {"transpose", "dot", "convolution", "gather", "scatter", "sort", "topk", "fft", "custom-call"}
_NEED_LAYOUTS |= {"cholesky", "triangular-solve"}


@dataclass(frozen=True)
class FusionPlan:
    module: Module
    # Layout assignment clears the layouts inside a fusion, and some emitters then abort.
    skips_layout_assignment: bool
    note: str


def plan_fusions(module: Module, refusal: str = "") -> FusionPlan:
    """With a `refusal`, every fusion becomes a call for that reason."""
    needs_layouts = bool(module.opcodes & _NEED_LAYOUTS) or not all(
        leaf.is_row_major
        for leaf in leaves(*module.parameter_shapes, module.result_shape, *(i.shape for i in module.instructions()))
    )
    top_level = _reached_by_calls(module, {module.entry})
    looped = _in_loops(module)
    obstacles = {
        each.callees[0].name: refusal or _obstacle(each, computation in top_level, computation in looped, needs_layouts)
        for computation in module.computations
        for each in computation.instructions
        if each.op.name == "fusion"
    }

    def as_taken(instruction: Instruction) -> Instruction:
        is_blocked = instruction.op.name == "fusion" and obstacles[instruction.callees[0].name]
        return as_call(instruction) if is_blocked else instruction

    module = rewrite(module, as_taken) if any(obstacles.values()) else module
    kept = [each for each in module.instructions() if each.op.name == "fusion"]
    kept_in_loops = {each for computation in _in_loops(module) for each in computation.instructions}
    skips = any(_reads_inner_layouts(each, each in kept_in_loops) for each in kept)
    notes = []
    if kept:
        notes.append("kept, with layout assignment off" if skips else "kept")
    reasons = sorted(set(obstacles.values()) - {""})
    if reasons:
        notes.append(f"as calls: {'; '.join(reasons)}")
    note = "; others ".join(notes)
    return FusionPlan(module, skips, f"some {note}" if len(notes) > 1 else note)


def _in_loops(module: Module) -> set[Computation]:
    loops = (each for each in module.instructions() if each.op.has(Trait.LOOPS))
    return _reached_by_calls(module, {callee for loop in loops for callee in loop.callees})


def _reached_by_calls(module: Module, starts: set[Computation]) -> set[Computation]:
    reached = set(starts)
    for computation in reversed(module.computations):
        if computation in reached:
            for each in computation.instructions:
                if each.op.has(Trait.CALLS | Trait.LOOPS | Trait.BRANCHES) and each.op.name != "fusion":
                    reached.update(each.callees)
    return reached


def _reads_inner_layouts(fusion: Instruction, is_in_a_loop: bool) -> bool:
    inner = {each.op.name for each in fusion.callees[0].instructions}
    if is_in_a_loop and "broadcast" in inner:  # A small loop goes to an older emitter, which asks for its layouts.
        return True
    return len(leaves(fusion.shape)) > 1 or not inner <= _IGNORE_LAYOUTS or _slices_a_shared_value(fusion.callees[0])


def _slices_a_shared_value(fused: Computation) -> bool:
    """The emitter makes a function of a value that is read at several indices, and then asks for its layout."""
    readers = Counter(operand for each in fused.instructions for operand in each.operands)
    sliced = (each.operands[0] for each in fused.instructions if each.op.name == "slice")
    return any(readers[value] > 1 and not value.is_parameter for value in sliced)


def _obstacle(fusion: Instruction, is_top_level: bool, is_in_a_loop: bool, needs_layouts: bool) -> str:
    outputs = leaves(fusion.shape)
    if fusion.attributes["kind"] != "kLoop":
        return f"XLA:CPU has no emitter for this {fusion.attributes['kind']}"
    if not is_top_level:
        return "XLA:CPU takes no fusion inside a fusion or a reducer"
    if any(leaf.type is TOKEN for leaf in leaves(fusion.shape, *(operand.shape for operand in fusion.operands))):
        return "jaxlib's conversion has no fusion of tokens"
    if len({output.dims for output in outputs}) != 1:
        return "XLA:CPU needs a loop fusion's outputs to have equal dimensions"
    if needs_layouts and _reads_inner_layouts(fusion, is_in_a_loop):
        return "XLA:CPU cannot assign layouts around this fusion"
    return ""
