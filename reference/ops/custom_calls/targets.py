"""Custom-call: the hook that gives a target its meaning, and the targets that only mark or sort.

StableHLO: https://openxla.org/stablehlo/spec#custom_call
XLA: https://openxla.org/xla/operation_semantics#customcall
Neither defines the targets here.
"""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from reference.base.errors import CircumstanceError, Error, counted, suggestion, wrong_type
from reference.ir.element_types import TOKEN, Array
from reference.ir.module import Instruction
from reference.ir.op import EVERY_OPERAND, OpClass, Region, op
from reference.ir.shapes import ArrayShape, Shape, flatten, leaves, unflatten
from reference.ir.syntax.attributes import BOOLEAN, COMPUTATION, COMPUTATIONS, LITERAL_TEXT, TEXT, WINDOW, unquoted
from reference.ir.syntax.literals import Value
from reference.ir.traits import Trait
from reference.ops.convolution import DIM_LABELS
from reference.ops.sorting import top_k

_SETTING = re.compile(r"(\w+)\s*=\s*(-?[0-9]{1,20}(?![.\w])|true|false)")
_PYTHON_CALLBACK = re.compile(r"xla_(ffi_)?(partitioned_|buffer_)?python_[cg]pu_callback\w*")
_CALLBACK_NAME = re.compile(r'op_name="(?:[^"]*/)?(\w+_callback|debug_print)\b')


@dataclass(frozen=True)
class CustomCall:
    """What a target's function may want to know besides its operands."""

    target: str
    config: str  # backend_config, without its quotes.
    results: Sequence[ArrayShape]  # Flattened; each has `dims` and `type.dtype`.
    computations: Sequence[Region]  # Each is a function of arrays.

    def setting(self, name: str) -> int:
        """A whole number or truth value from a config such as `{uplo = 76 : ui8}`."""
        settings = dict(_SETTING.findall(self.config))
        if name not in settings:
            raise Error(f"the backend_config of {self.target} has no setting '{name}'")
        return int({"true": 1, "false": 0}.get(settings[name], settings[name]))


_TARGETS: dict[str, Callable[[CustomCall, Sequence[Value]], object]] = {}
# These tell a partitioner or a scheduler something, and pass their operands on.
MARKERS = frozenset(
    {"Sharding", "LayoutConstraint", "annotate_device_placement", "MoveToHost", "MoveToDevice"}
    | {"SPMDFullToShardShape", "SPMDShardToFullShape", "xla.sdy.GlobalToLocalShape", "xla.sdy.LocalToGlobalShape"}
    | {"xla.sdy.FuncResultSharding"}
)
ALLOCATIONS = frozenset({"CreateBuffer", "AllocateBuffer"})

# StableHLO gives each by its place here.
API_VERSIONS = tuple(
    f"API_VERSION_{name}"
    for name in ("UNSPECIFIED", "ORIGINAL", "STATUS_RETURNING", "STATUS_RETURNING_UNIFIED", "TYPED_FFI")
)


def register_custom_call(target: str, function: Callable[..., object]) -> None:
    """Give `custom_call_target="target"` a meaning, in place of any that it had.

    The function takes the operands as arrays, and returns an array or a tuple of the declared shapes. If it has a
    parameter named `call`, that gets the `target`, `config`, `results` and `computations` of the instruction.
    """
    if not isinstance(target, str):
        raise wrong_type("the target", "its name as text", target)
    if not callable(function):
        raise wrong_type(f"the definition of '{target}'", "a function", function)
    try:
        wants_call = "call" in inspect.signature(function).parameters
    except ValueError:  # A native function may have no signature.
        wants_call = False

    def run(call: CustomCall, operands: Sequence[Value]) -> object:
        if wants_call:
            return function(*operands, call=call)
        return function(*operands)

    _TARGETS[target] = run


def is_python_callback(target: str) -> bool:
    """Whether JAX uses the target to call back into the process that lowered the program."""
    return bool(_PYTHON_CALLBACK.fullmatch(target))


def callback_name(annotations: Mapping[str, str]) -> str:
    """JAX's name for the kind of callback, such as "pure_callback", if the instruction's metadata has it."""
    found = _CALLBACK_NAME.search(annotations.get("metadata", ""))
    return found[1] if found else ""


def check_target(instruction: Instruction) -> None:
    target = instruction.attributes["custom_call_target"]
    if target not in _TARGETS and is_python_callback(target):
        raise CircumstanceError(
            f"{instruction.name} is a {callback_name(instruction.annotations) or 'callback'} into Python ('{target}'), "
            "whose effect the program does not say; take it out of the function, and check the parts around it"
        )
    if target not in _TARGETS:
        raise CircumstanceError(
            f"{instruction.name} is a custom-call to '{target}', which has no definition; give it one with "
            f"reference.register_custom_call, in a file that --load names{suggestion(target, _TARGETS)}"
        )


def described(instruction: Instruction, computations: Sequence[Region] = ()) -> CustomCall:
    config = instruction.annotations.get("backend_config", "")
    target = instruction.attributes["custom_call_target"]
    results = leaves(instruction.shape)
    if config.startswith('"'):
        config = unquoted(config)
    return CustomCall(target, config, results, computations)


@op(
    "custom-call",
    OpClass.EXTERNAL,
    lambda *operands, shape, **_: shape,
    attributes={
        "custom_call_target": TEXT,
        "custom_call_has_side_effect": BOOLEAN.optional(False),
        "to_apply": COMPUTATION.optional(),
        "called_computations": COMPUTATIONS.optional(()),
        "window": WINDOW.optional(),
        "dim_labels": DIM_LABELS.optional(),
        "literal": LITERAL_TEXT.optional(),
    },
    annotations=(
        *("operand_layout_constraints", "output_to_operand_aliasing", "api_version", "schedule", "padding_type"),
        *("feature_group_count", "batch_group_count", "operand_precision"),
    ),
    needs_shape=True,
    passes_on=EVERY_OPERAND,
    derived=lambda instruction: {"instruction": instruction},
    has_effect=lambda instruction: instruction.attributes["custom_call_has_side_effect"],
    traits=Trait.STORED,
)
def custom_call(
    *operands: Value,
    instruction: Instruction,
    shape: Shape,
    to_apply: Region | None,
    called_computations: Sequence[Region],
    **_: object,
) -> Value:
    check_target(instruction)
    call = described(instruction, [to_apply] if to_apply else called_computations)
    who = f"{instruction.name}, a custom-call to '{call.target}',"
    try:
        found = _TARGETS[call.target](call, [_read_only(operand) for operand in operands])
    except Error as error:
        raise Error(f"{who} failed: {error.cause}") from error
    except (Exception, SystemExit) as error:  # The definition is at fault, for all that we know.
        raise CircumstanceError(f"{who} failed: {type(error).__name__}: {error}") from error
    results = _as_arrays(found)
    if len(results) != len(call.results):
        raise Error(f"{who} gave {counted(len(results), 'array')}, but is declared {shape}")
    for result, declared in zip(results, call.results, strict=True):
        fits = result.dtype == declared.type.dtype and declared.admits(result.shape)
        if not fits and declared.type is not TOKEN:
            hint = "; use the dump from after partitioning" if call.target in MARKERS else ""
            raise Error(f"{who} gave {result.dtype}{list(result.shape)}, but is declared {declared}{hint}")
    return unflatten([shape], results)[0]


def _as_arrays(returned: object) -> list[Array]:
    """A target's function may return nothing, one array, a list, or nested tuples."""
    if returned is None:
        return []
    if isinstance(returned, list):
        returned = tuple(returned)
    return [np.asarray(each) for each in flatten(returned)]


def _read_only(value: Value) -> Value:
    if isinstance(value, tuple):
        return tuple(map(_read_only, value))
    view = np.asarray(value).view()
    view.flags.writeable = False
    return view


def _top_k(operand: Array, call: CustomCall) -> tuple[Array, Array]:
    """The comparator that it may name is always the usual one."""
    return top_k(operand, call.results[0].dims[-1], largest=True)


register_custom_call("TopK", _top_k)
for marker in MARKERS:
    register_custom_call(marker, lambda *operands: operands)
# A buffer has the values of the tensor that it was pinned from. A new one holds nothing in particular.
register_custom_call("Pin", lambda operand: operand)
register_custom_call("Unpin", lambda operand: operand)
for allocation in ALLOCATIONS:
    register_custom_call(allocation, lambda call: np.zeros(call.results[0].dims, call.results[0].type.dtype))
