"""Branches and loops. A handle is known while legalizing, so what HLO carries is each resource's value.

HLO needs every shape beforehand. So a resource that is first initialized inside starts as zeros outside.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias, cast

from reference.base.errors import Error
from reference.graph import checks
from reference.graph.graph import Edge, Function
from reference.graph.record import lowering
from reference.graph.resources import Resource
from reference.graph.walker import Walker
from reference.ir.element_types import PRED
from reference.ir.module import Module
from reference.ir.shapes import Shape
from reference.transforms.tensors import Tensor, constant, full, hlo, region, shape_of

_Value: TypeAlias = Tensor | Resource


class _Carried:
    """The state that goes into a function's computation: the tensors among its arguments, then the resources."""

    def __init__(self, walker: Walker, arguments: Sequence[_Value]) -> None:
        self._walker = walker
        self._arguments = arguments
        self._roots = [each for each in arguments if isinstance(each, Resource)]
        if any(node.op == "VarHandleOp" for function in walker.graph.functions.values() for node in function.nodes):
            self._roots += walker.variables.values()
        self._slots = self._current_slots()
        self.state = [*_tensors(arguments), *self._values()]
        self.is_stale = False  # A resource got its first value inside, so the computations must be made again.

    def _current_slots(self) -> list[tuple[Resource, str]]:
        resources = dict.fromkeys(each for root in self._roots for each in root.with_gradients())
        return [(each, field) for each in resources for field in ("value", "top") if getattr(each, field) is not None]

    def _values(self) -> list[Tensor]:
        return [getattr(*slot) for slot in self._slots]

    def restore(self, state: Sequence[Tensor]) -> Sequence[Tensor]:
        """Give the resources the values at the state's end, and return the rest."""
        count = len(state) - len(self._slots)
        for (resource, field), value in zip(self._slots, state[count:], strict=True):
            setattr(resource, field, value)
        return state[:count]

    def computation(
        self, name: str, is_constant: Callable[[int], bool], is_test: bool = False
    ) -> tuple[Module, list[_Value]]:
        """The function on the state, and what it returned."""
        results: list[_Value] = []

        def traced(state: list[Tensor]) -> Tensor | list[Tensor]:
            inner = iter(self.restore(state))
            arguments = [
                each if isinstance(each, Resource) else next(inner).folding(each.fold if is_constant(place) else None)
                for place, each in enumerate(self._arguments)
            ]
            before = self._values()
            results.extend(self._walker.call(name, arguments))
            if not is_test:
                return [*_tensors(results), *self._values()]
            checks.require(
                len(results) == 1 and before == self._values(),
                f"the condition {name} must give one value, and change no resource",
            )
            return _is_true(cast(Tensor, results[0]))

        module = region(name, traced, shape_of(self.state))
        for resource, field in self._current_slots():
            if (resource, field) not in self._slots:
                resource.value = full(resource.value.shape, 0, resource.type)
                self.is_stale = True
        self.restore(self.state)
        return module, results


def _tensors(values: Sequence[_Value]) -> list[Tensor]:
    return [each for each in values if isinstance(each, Tensor)]


def _with_handles(tensors: Sequence[Tensor], pattern: Sequence[_Value]) -> list[_Value]:
    remaining = iter(tensors)
    return [each if isinstance(each, Resource) else next(remaining) for each in pattern]


def _is_true(value: Tensor) -> Tensor:
    if value.ndim:
        return constant(value.size > 0)
    return value if value.type is PRED else value.differs(0)


def _check_alike(found: Sequence[_Value], wanted: Sequence[_Value], role: str) -> None:
    def described(values: Sequence[_Value]) -> list[Resource | Shape]:
        return [each if isinstance(each, Resource) else shape_of([each]).parts[0] for each in values]

    if described(found) != described(wanted):
        a, b = (", ".join(getattr(each, "name", str(each)) for each in described(values)) for values in (found, wanted))
        raise Error(f"{role} gives ({a}), but HLO needs the same shapes and resources each way: ({b})")


def _branch(walker: Walker, choice: Tensor, names: Sequence[str], arguments: list[_Value]) -> list[_Value]:
    carried = _Carried(walker, arguments)
    modules: list[Module] = []
    found: list[list[_Value]] = []
    for name in names:
        module, results = carried.computation(name, lambda _: True)
        if carried.is_stale:
            return _branch(walker, choice, names, arguments)
        modules.append(module)
        found.append(results)
        _check_alike(results, found[0], f"the branch {name}")
    outside = {
        each
        for argument in (*arguments, *walker.variables.values())
        if isinstance(argument, Resource)
        for each in argument.with_gradients()
    }
    checks.require(
        all(each in outside for each in found[0] if isinstance(each, Resource)),
        "a branch returns a resource that it made",
    )
    operands = [carried.state] * len(names)
    if choice.type is PRED:
        on_true, on_false = modules
        state = hlo("conditional", choice, *operands, true_computation=on_true, false_computation=on_false)
    else:
        state = hlo("conditional", choice, *operands, branch_computations=modules)
    return _with_handles(carried.restore(state), found[0])


@lowering("If StatelessIf XlaIf")
def if_(
    condition: Tensor, arguments: list[_Value], *, then_branch: str, else_branch: str, walker: Walker
) -> list[_Value]:
    return _branch(walker, _is_true(condition), (then_branch, else_branch), arguments)


@lowering("Case StatelessCase")
def case(index: Tensor, arguments: list[_Value], *, branches: list[str], walker: Walker) -> list[_Value]:
    return _branch(walker, index, branches, arguments)


def _passes_on(function: Function, place: int) -> bool:
    """Whether the function returns this argument as it is."""
    sources = {node.name: node.inputs[0] for node in function.ordered if node.op == "Identity" and node.inputs}
    edge = function.results[place][0] if place < min(len(function.results), len(function.parameters)) else Edge("")
    while edge.node in sources:
        edge = sources[edge.node]
    return bool(edge.node) and edge.node == function.parameters[place][0]


@lowering("While StatelessWhile XlaWhile")
def while_(state: list[_Value], *, cond: str, body: str, walker: Walker) -> list[_Value]:
    carried = _Carried(walker, state)
    invariant = [_passes_on(walker.function(body), k) for k in range(len(state))]
    step, results = carried.computation(body, invariant.__getitem__)
    test = None if carried.is_stale else carried.computation(cond, invariant.__getitem__, is_test=True)[0]
    if carried.is_stale:
        return while_(state, cond=cond, body=body, walker=walker)
    _check_alike(results, state, f"the body {body}")
    final = _with_handles(carried.restore(hlo("while", carried.state, condition=test, body=step)), state)
    return [before if is_kept else after for before, after, is_kept in zip(state, final, invariant, strict=True)]
