"""What each fast kernel does with memory. An op that is not known here may return a view of any operand."""

from collections.abc import Callable, Sequence

from reference.fast import chains
from reference.fast.inlining import array_shape
from reference.ir.module import Instruction
from reference.ir.op import OpClass
from reference.ir.traits import Trait
from reference.kernels.monoids import monoids_of

# These ops give their operands to a computation, which may update them in place.
HANDS_OVER = Trait.CALLS | Trait.LOOPS | Trait.BRANCHES
# The control ops that talk to no other device, nor to the host.
_LOCAL = frozenset({"async-update", "async-done", "copy-start", "copy-done", "get-dimension-size"})


def overwritten_operands(instruction: Instruction) -> Sequence[int]:
    """The operands whose memory the kernel may use for its result."""
    if instruction.op is chains.CHAIN:
        return chains.reusable_operands(instruction)
    if not instruction.op.has(Trait.OVERWRITES):
        return ()
    return range(len(instruction.operands) // 2 if instruction.callees else 1)


def takes_over_operands(instruction: Instruction) -> bool:
    return instruction.op.has(HANDS_OVER) or bool(overwritten_operands(instruction))


def sends_operands_away(instruction: Instruction) -> bool:
    """Whether the host or another device may read an operand after the op has ended."""
    op = instruction.op
    if op.has_effect and op.has_effect(instruction):
        return True
    return op.op_class is OpClass.CONTROL and not op.has(Trait.RUNS_ON_ARRAYS) and op.name not in _LOCAL


def makes_new_arrays(instruction: Instruction) -> bool:
    """Whether each result shares memory with nothing, except an operand that it has overwritten."""
    op = instruction.op
    if op.name in _IS_NEW:
        return _IS_NEW[op.name](instruction)
    if op.ufunc or op.is_product or op.has(Trait.OVERWRITES | Trait.PICKS_EXTREME):
        return True
    return op.op_class in (OpClass.ROUNDED, OpClass.APPROXIMATE)


def _chain_is_new(chain: Instruction) -> bool:
    results = chain.attributes["ops"].root.operands
    return chains.has_several_blocks(chain) or all(map(makes_new_arrays, results))


def _convert_is_new(convert: Instruction) -> bool:
    source = array_shape(convert.operands[0]).type
    return not source.is_complex and source.dtype != array_shape(convert).type.dtype


def _slice_is_new(dynamic_slice: Instruction) -> bool:
    return array_shape(dynamic_slice).size < array_shape(dynamic_slice.operands[0]).size


_IS_NEW: dict[str, Callable[[Instruction], bool]] = {
    **dict.fromkeys(("compare", "clamp", "concatenate"), lambda _: True),
    chains.CHAIN.name: _chain_is_new,
    "convert": _convert_is_new,
    "dynamic-slice": _slice_is_new,
    "gather": lambda gather: bool(gather.attributes["start_index_map"]),
    "reduce": lambda reduce: bool(monoids_of(reduce.callees[0])),
    # A hot loop selects between scalars by passing one on.
    "select": lambda select: bool(array_shape(select).dims),
}
