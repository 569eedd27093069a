"""The ops that speak to a partitioner as HLO's text has them: custom-calls, with Shardy's words in attributes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from reference.ir import spelling
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import Shape, TupleShape
from reference.ir.sharding import stated
from reference.ir.sharding.shardy import Mesh, Sharding, axes_text
from reference.ir.traits import Trait
from reference.ops import OPS
from reference.ops.sharding import MANUAL_COMPUTATION
from reference.transforms.rewriting import rewrite
from reference.transforms.sharding import frontend
from reference.transforms.verifier import make_instruction


def with_custom_calls(module: Module) -> Module:
    """The module itself, if it needs no change. The result is for printing alone."""
    meshes = stated.meshes_of(module)
    if not meshes and not module.has(Trait.SHARDS):
        return module
    module = rewrite(_with_named_bodies(module), partial(_spelt, meshes))
    if not meshes:
        return module
    declared = ", ".join(f"{name} = #sdy.mesh{mesh}" for mesh, name in meshes.items())
    return replace(module, annotations=frontend.with_entries(module.annotations, {"meshes": f"{{{declared}}}"}))


def _with_named_bodies(module: Module) -> Module:
    bodies = {each.callees[0] for each in module.instructions() if each.op is MANUAL_COMPUTATION}
    new: dict[Computation, Computation] = {}
    for old in module.computations:
        copies: dict[Instruction, Instruction] = {}
        for each in old.instructions:
            operands = tuple(copies[operand] for operand in each.operands)
            copies[each] = replace(each, operands=operands, attributes=each.attributes_with(new.__getitem__))
        is_unnamed = old in bodies and not old.name.startswith(frontend.BODY)
        name = f"{frontend.BODY}.{old.name}" if is_unnamed else old.name
        new[old] = replace(old, name=name, instructions=tuple(copies.values()), root=copies[old.root])
    return replace(module, computations=tuple(new.values()), entry=new[module.entry])


def _spelt(meshes: Mapping[Mesh, str], instruction: Instruction) -> Instruction:
    if instruction.op is MANUAL_COMPUTATION:
        return _between_custom_calls(meshes, instruction)
    shardings = stated.shardy_of(instruction)
    annotations = {key: text for key, text in instruction.annotations.items() if key != spelling.SHARDY}
    if shardings:
        text = _per_value(meshes, shardings)
        if instruction.is_parameter and len(shardings) == 1:
            text = "#sdy.sharding" + shardings[0].text(f"@{meshes[shardings[0].mesh]}")
        annotations = frontend.with_entries(annotations, {"sharding": text})
    if not instruction.op.has(Trait.SHARDS):
        return replace(instruction, annotations=annotations)
    is_of_a_result = bool(shardings) and instruction.attributes.get("kind") == "result"
    target = frontend.OF_A_RESULT if is_of_a_result else instruction.op.name
    return _custom_call(instruction.name, target, instruction.shape, instruction.operands, annotations)


def _per_value(meshes: Mapping[Mesh, str], shardings: Sequence[Sharding]) -> str:
    return f"#sdy.sharding_per_value<[{', '.join(each.text(f'@{meshes[each.mesh]}') for each in shardings)}]>"


def _custom_call(
    name: str, target: str, shape: Shape, operands: Sequence[Instruction], annotations: Mapping[str, str]
) -> Instruction:
    attributes = {"custom_call_target": target, "custom_call_has_side_effect": target.startswith(frontend.PREFIX)}
    return make_instruction(name, OPS["custom-call"], shape, tuple(operands), attributes, annotations)


def _between_custom_calls(meshes: Mapping[Mesh, str], manual: Instruction) -> Instruction:
    given = manual.attributes
    body = manual.callees[0]
    axes = {"manual_axes": f"#sdy<manual_axes{axes_text(given['manual_axes'])}>"}
    shards: list[Instruction] = []
    if manual.operands:
        shapes = tuple(each.shape for each in body.parameters)
        shape = shapes[0] if len(shapes) == 1 else TupleShape(shapes)
        annotations = frontend.with_entries({}, {"in_shardings": _per_value(meshes, given["in_shardings"]), **axes})
        shards = _parts(_custom_call(f"{manual.name}.-in", frontend.TO_LOCAL, shape, manual.operands, annotations))
    stays_a_call = {frontend.ANNOTATION: '{inlineable="false"}'}
    call = make_instruction(f"{manual.name}.-body", OPS["call"], None, tuple(shards), {"to_apply": body}, stays_a_call)
    entries = {**axes, "out_shardings": _per_value(meshes, given["out_shardings"])}
    annotations = frontend.with_entries(manual.annotations, entries)
    return _custom_call(manual.name, frontend.TO_GLOBAL, manual.shape, _parts(call), annotations)


def _parts(whole: Instruction) -> list[Instruction]:
    if not isinstance(whole.shape, TupleShape):
        return [whole]
    element = OPS["get-tuple-element"]
    places = range(len(whole.shape.parts))
    return [make_instruction(f"{whole.name}-{index}", element, None, (whole,), {"index": index}) for index in places]
