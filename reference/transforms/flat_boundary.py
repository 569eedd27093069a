"""A module's boundary as runtimes pass it: plain row-major arrays, one by one."""

from dataclasses import replace

from reference.ir.element_types import TOKEN
from reference.ir.module import Module
from reference.ir.shapes import Shape, TupleShape, leaves
from reference.transforms.builder import Builder, Operand

_ABOUT_THE_BOUNDARY = ("input_output_alias", "buffer_donor", "allow_spmd_sharding_propagation_to_")


def has_inner_tuples(module: Module) -> bool:
    """Whether a parameter is a tuple, or the result holds one."""
    results = module.result_shape.parts if isinstance(module.result_shape, TupleShape) else ()
    return any(isinstance(shape, TupleShape) for shape in (*module.parameter_shapes, *results))


def passes_tokens_or_dynamic_sizes(module: Module) -> bool:
    return any(shape.type is TOKEN or shape.bounded for shape in leaves(*module.parameter_shapes, module.result_shape))


def inner_annotations(module: Module) -> dict[str, str]:
    """Those that still hold if the parameters or the result change."""
    return {key: text for key, text in module.annotations.items() if not key.startswith(_ABOUT_THE_BOUNDARY)}


def with_flat_boundary(module: Module) -> Module:
    if has_inner_tuples(module):
        module = replace(_called_from_flat_entry(module), annotations=inner_annotations(module))
    parameters = tuple(map(_row_major, module.parameter_shapes))
    return replace(module, parameter_shapes=parameters, result_shape=_row_major(module.result_shape))


def _row_major(shape: Shape) -> Shape:
    if isinstance(shape, TupleShape):
        return TupleShape(tuple(map(_row_major, shape.parts)))
    return replace(shape, layout=None)


def _called_from_flat_entry(module: Module) -> Module:
    b = Builder(module.name)

    def gathered(shape: Shape) -> Operand:
        return b.tuple(*map(gathered, shape.parts)) if isinstance(shape, TupleShape) else b.parameter(str(shape))

    def spread(value: Operand) -> list[Operand]:
        shape = b.shape_of(value)
        if not isinstance(shape, TupleShape):
            return [value]
        arrays = []
        for index in range(len(shape.parts)):
            arrays += spread(b.get_tuple_element(value, index=index))
        return arrays

    arguments = [gathered(shape) for shape in module.parameter_shapes]
    result = b.call(*arguments, to_apply=module)
    return b.build(b.tuple(*spread(result)))
