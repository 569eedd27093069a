"""Tuples, loops, branches and asynchronous calls. What a region takes from outside becomes an operand."""

from collections.abc import Sequence

from reference.base.errors import Error, counted
from reference.formats.stablehlo.operations import Region
from reference.formats.stablehlo.reading.meanings.table import means
from reference.formats.stablehlo.reading.scopes import Scope
from reference.formats.stablehlo.reading.site import Site
from reference.formats.stablehlo.types import admits, type_text
from reference.ir import spelling
from reference.ir.module import Computation, Computations, Instruction
from reference.ir.shapes import ArrayShape, TupleShape


@means("tuple")
def _tuple(site: Site) -> list[Instruction]:
    site.takes()
    site.annotations[spelling.WRITTEN_AS] = "stablehlo.tuple"
    return [site.add("tuple", site.operands)]


@means("get_tuple_element")
def _tuple_element(site: Site) -> list[Instruction]:
    site.takes()
    site.annotations[spelling.WRITTEN_AS] = "stablehlo.get_tuple_element"
    return [site.add("get-tuple-element", site.operands, attributes={"index": site.given.integer("index")})]


@means("optimization_barrier")
def _barrier(site: Site) -> list[Instruction]:
    site.takes()
    return _results(site, site.add("opt-barrier", [site.scope.one_or_tuple(site.operands)]))


def _results(site: Site, made: Instruction) -> list[Instruction]:
    if len(site.operation.result_types) == 1 or not isinstance(made.shape, TupleShape):
        return [made]
    return site.scope.unpacked(made)


def _captured(site: Site, *regions: Region) -> dict[str, Instruction]:
    """The variables that the regions take from outside. Constants are copied in instead."""
    names = dict.fromkeys(name for region in regions for name in region.free_names)
    values = {name: site.scope.value(name) for name in names}
    return {name: value for name, value in values.items() if not value.is_constant}


def _entered(site: Site, names: Sequence[str], values: Sequence[Instruction], fixed: Sequence[bool]) -> Scope:
    """A scope whose one parameter is a tuple of the values. Those that are `fixed` are the same inside as outside."""
    scope = Scope(site.scope)
    shape = TupleShape(tuple(each.shape for each in values))
    parts = scope.unpacked(scope.add("parameter", shape=shape, attributes={"number": 0}))
    for name, part, value, is_fixed in zip(names, parts, values, fixed, strict=True):
        scope.define(name, part)
        if is_fixed:
            scope.frame.bind(part, value, site.scope.frame)
    return scope


@means("while")
def _while(site: Site) -> list[Instruction]:
    site.takes(regions=2)
    condition, body = site.operation.regions
    for region in (condition, body):
        _check_arguments(region, site.operands)
    captured = _captured(site, condition, body)
    state = [*site.operands, *captured.values()]
    returned = body.operations[-1].operands if body.operations else ()
    is_unchanged = [returned[place : place + 1] == [each.name] for place, each in enumerate(body.arguments)]
    fixed = [*is_unchanged, *[True] * len(captured)]

    def entered(region: Region) -> Scope:
        return _entered(site, [*(each.name for each in region.arguments), *captured], state, fixed)

    testing = entered(condition)
    goes_on = testing.one_or_tuple(site.program.body(condition, testing))
    attributes = {"condition": site.program.finished("condition", testing, goes_on)}
    stepping = entered(body)
    following = [*site.program.body(body, stepping), *map(stepping.value, captured)]
    attributes["body"] = site.program.finished("body", stepping, stepping.add("tuple", following))
    if captured:
        site.annotations[spelling.CAPTURED] = str(len(captured))
    loop = site.add("while", [site.scope.add("tuple", state)], attributes=attributes)
    return site.scope.unpacked(loop)[: len(site.operands)]


def _check_arguments(region: Region, operands: Sequence[Instruction]) -> None:
    if len(region.arguments) != len(operands):
        has = counted(len(region.arguments), "argument")
        raise Error(f"the region has {has}, but is given {counted(len(operands), 'value')}")
    for argument, operand in zip(region.arguments, operands, strict=True):
        if not admits(argument.type, operand.shape):
            raise Error(f"{argument.name} is {type_text(argument.type)}, but is given {type_text(operand.shape)}")


def _branch(site: Site, region: Region) -> tuple[Instruction, Computation]:
    """Its operand, and itself."""
    _check_arguments(region, [])
    captured = _captured(site, region)
    values = list(captured.values())
    scope = _entered(site, list(captured), values, [True] * len(values))
    root = scope.one_or_tuple(site.program.body(region, scope))
    return site.scope.add("tuple", values), site.program.finished("branch", scope, root)


@means("if")
def _if(site: Site) -> list[Instruction]:
    site.takes(operands=1, regions=2)
    (yes_operand, yes), (no_operand, no) = (_branch(site, region) for region in site.operation.regions)
    attributes = {"true_computation": yes, "false_computation": no}
    return _results(site, site.add("conditional", [*site.operands, yes_operand, no_operand], attributes=attributes))


@means("case")
def _case(site: Site) -> list[Instruction]:
    site.takes(operands=1, regions=max(len(site.operation.regions), 1))
    branches = [_branch(site, region) for region in site.operation.regions]
    operands = [*site.operands, *(operand for operand, _ in branches)]
    attributes = {"branch_computations": Computations(branch for _, branch in branches)}
    return _results(site, site.add("conditional", operands, attributes=attributes))


@means("async_start")
def _async_start(site: Site) -> list[Instruction]:
    site.takes(regions=1, results=1)
    shapes = tuple(each.shape for each in site.operands)
    body = site.region(0, shapes)
    site.annotations[spelling.WRITTEN_AS] = "stablehlo.async_start"
    return [site.add("async-start", site.operands, TupleShape((TupleShape(shapes), body.root.shape)), {"calls": body})]


@means("async_done")
def _async_done(site: Site) -> list[Instruction]:
    site.takes(operands=1)
    site.annotations[spelling.WRITTEN_AS] = "stablehlo.async_done"
    return _results(site, site.add("async-done", site.operands))


@means("chlo.scan")
def _scan(site: Site) -> list[Instruction]:
    site.takes(regions=1)
    segments = site.given.integers("operandSegmentSizes")
    axis = site.given.integer("dimension")
    inputs = [site.array(number) for number in range(segments[0] if segments else 0)]
    slices = [ArrayShape(each.type, each.dims[:axis] + each.dims[axis + 1 :]) for each in inputs]
    attributes = {
        "dimensions": (axis,),
        "num_carries": len(site.operands) - len(inputs),
        "is_reverse": site.given.flag("is_reverse"),
        "is_associative": site.given.flag("is_associative") if "is_associative" in site.given else None,
        "to_apply": site.region(0, [*slices, *(each.shape for each in site.operands[len(inputs) :])]),
    }
    site.annotations[spelling.WRITTEN_AS] = "chlo.scan"
    return _results(site, site.add("scan", site.operands, attributes=attributes))
