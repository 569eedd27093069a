"""Calls, composites and custom-calls."""

import re
from dataclasses import replace

from reference.base.errors import Error, counted
from reference.formats.stablehlo.forms import BY_NAME
from reference.formats.stablehlo.given import Given
from reference.formats.stablehlo.reading.meanings import polymorphic
from reference.formats.stablehlo.reading.meanings.table import MEANINGS, means
from reference.formats.stablehlo.reading.meanings.usual import by_form
from reference.formats.stablehlo.reading.scopes import Scope
from reference.formats.stablehlo.reading.shardings import shardy_entries
from reference.formats.stablehlo.reading.site import Site
from reference.ir import spelling
from reference.ir.element_types import TOKEN
from reference.ir.module import Computation, Computations, Instruction
from reference.ir.shapes import ArrayShape, Layout, Shape, TupleShape, with_layouts
from reference.ir.syntax.attributes import TEXT
from reference.ops.custom_calls.targets import API_VERSIONS, MARKERS, callback_name, is_python_callback
from reference.transforms.sharding import frontend

_NAMESPACED = re.compile(r"[A-Za-z]\w*(?:\.[\w$]+)+", re.ASCII)
_PLACEHOLDER = re.compile(r"\{([0-9]{1,4})\}")


def _results(site: Site, made: Instruction) -> list[Instruction]:
    is_several = len(site.operation.result_types) != 1 and isinstance(made.shape, TupleShape)
    return site.scope.unpacked(made) if is_several else [made]


@means("func.call")
def _call(site: Site) -> list[Instruction]:
    site.takes()
    callee = site.program.function(site.given.text("callee"), site.scope, site.operands)
    return _results(site, site.add("call", site.operands, attributes={"to_apply": callee}))


@means("composite")
def _composite(site: Site) -> list[Instruction]:
    """Its regions, if it has any, do not count once it is replaced by its decomposition."""
    name = site.given.text("name")
    if not _NAMESPACED.fullmatch(name):
        raise Error(f"a composite's name must have a namespace, as my.op has, but is '{name[:40]}'")
    attributes = {
        "name": name,
        "version": site.given.integer("version", 0),
        "composite_attributes": site.given.text("composite_attributes", ""),
        "to_apply": site.program.function(site.given.text("decomposition"), site.scope, site.operands),
    }
    return _results(site, site.add("stablehlo.composite", site.operands, attributes=attributes))


@means("custom_call")
def _custom_call(site: Site) -> list[Instruction]:
    site.takes()
    target = site.given.text("call_target_name")
    if target == "shape_assertion":
        return _shape_assertion(site)
    if target.startswith("check."):
        raise Error(f"@{target} makes this a file of tests, each of which is a case; run it with `conformance run`")
    if target in ("mhlo.erf", "mhlo.tan", "mhlo.topk"):
        return _serialized_function(site, target)
    if target == "stablehlo.dynamic_top_k":
        return polymorphic.top_k(site)
    if target == "stablehlo.dynamic_rng_bit_generator":
        return polymorphic.random_bits(site)
    if target == "stablehlo.dynamic_reduce_window":
        return polymorphic.reduce_window(site, _called(site, "".join(site.given.texts("called_computations"))))
    if is_python_callback(target) and _only_shows_values(site):
        return site.operands[: len(site.operation.result_types)]  # An ordered one passes its token on.
    results = _laid_out(site.given, "result_layouts", _result_shapes(site))
    if target == "stablehlo.dynamic_approx_top_k":
        target = "ApproxTopK"
        site.given = polymorphic.with_top_k(site)
    attributes = {
        "custom_call_target": target,
        "custom_call_has_side_effect": site.given.flag("has_side_effect"),
        "called_computations": Computations(_called(site, name) for name in site.given.texts("called_computations")),
    }
    site.annotations |= _custom_call_annotations(site)
    if target in MARKERS:
        site.annotations |= _for_a_partitioner(site)
    shape = results[0] if len(results) == 1 else TupleShape(tuple(results))
    return _results(site, site.add("custom-call", site.operands, shape, attributes))


def _only_shows_values(site: Site) -> bool:
    """Whether a callback is one of jax.debug's. With no name to go by, any that returns nothing is.

    Before jax 0.7.2, a print is named debug_callback too.
    """
    results = site.operation.result_types
    returns_nothing = all(isinstance(each, ArrayShape) and each.type is TOKEN for each in results)
    return returns_nothing and callback_name(site.annotations) in ("", "debug_print", "debug_callback")


def _for_a_partitioner(site: Site) -> dict[str, str]:
    entries = {key: text for key, text in shardy_entries(site.given).items() if key != "sharding"}
    own = site.program.shardings.stated(site.given, 1) if len(site.operation.result_types) == 1 else []
    return frontend.with_entries(own[0] if own else {}, entries)


def _result_shapes(site: Site) -> list[Shape]:
    """JAX passes each result's sizes as further operands, if any is unknown."""
    stated = site.operation.result_types
    places = site.given.integers("indices_of_shape_operands", ())
    if not places:
        known = [each for each in stated if isinstance(each, ArrayShape | TupleShape)]
        if len(known) == len(stated):
            return known
        if site.operands and len(stated) == 1:
            return [site.shaped(site.array(0).dims)]
    sizes = [site.known(site.operands[place]) for place in places if 0 <= place < len(site.operands)]
    if len(sizes) != len(stated) or any(each is None for each in sizes):
        raise Error("the sizes of the custom-call's results do not follow from the arguments")
    site.operands = [each for place, each in enumerate(site.operands) if place not in places]
    dims = [tuple(map(int, each.ravel())) for each in sizes if each is not None]
    shapes: list[Shape] = [ArrayShape(site.result(number).type, each) for number, each in enumerate(dims)]
    for shape in shapes:
        shape.check()
    return shapes


def _laid_out(given: Given, key: str, shapes: list[Shape]) -> list[Shape]:
    """If there is just one tuple, the layouts are those of its parts."""
    if key not in given:
        return shapes
    if len(shapes) == 1 and isinstance(shapes[0], TupleShape) and shapes[0].depth == 1:
        return [TupleShape(tuple(_laid_out(given, key, list(shapes[0].parts))))]
    orders = given.rows(key)
    if len(orders) != len(shapes):
        raise Error(f"{key} must have {counted(len(shapes), 'layout')}, but has {len(orders)}")
    laid_out: list[Shape] = []
    for shape, order in zip(shapes, orders, strict=True):
        if not isinstance(shape, ArrayShape):
            raise Error(f"a tuple can have no entry in {key}")
        if shape.rank or order:
            shape = replace(shape, layout=Layout(order))
            shape.check()
        laid_out.append(shape)
    return laid_out


def _custom_call_annotations(site: Site) -> dict[str, str]:
    given = site.given
    annotations = {}
    version = given.integer("api_version", 1)
    config = given.text("backend_config", "")
    if "mhlo.backend_config" in given:
        config = given.text("mhlo.backend_config")
        version = API_VERSIONS.index("API_VERSION_TYPED_FFI")
    if not 0 <= version < len(API_VERSIONS):
        raise Error(f"api_version must be from 0 to {len(API_VERSIONS) - 1}")
    if version != 1:
        annotations["api_version"] = API_VERSIONS[version]
    if config:
        annotations["backend_config"] = TEXT.write(config)
    if "operand_layouts" in given:
        shapes = _laid_out(given, "operand_layouts", [each.shape for each in site.operands])
        annotations["operand_layout_constraints"] = "{" + ", ".join(map(with_layouts, shapes)) + "}"
    if "output_operand_aliases" in given:
        annotations[spelling.ALIASES] = given.text("output_operand_aliases")
    return annotations


def _called(site: Site, name: str) -> Computation:
    """A custom-call gives its computations what it likes, so their own types say what they take."""
    scope = Scope()
    shapes = site.program.parameter_shapes(name)
    operands = [scope.add("parameter", shape=each, attributes={"number": k}) for k, each in enumerate(shapes)]
    return site.program.function(name, scope, operands)


def _serialized_function(site: Site, target: str) -> list[Instruction]:
    """Older releases of JAX export these CHLO ops as custom-calls."""
    if target == "mhlo.topk":
        site.given = site.given.fields("mhlo.attributes")
        return by_form(site, BY_NAME["chlo.top_k"])
    name = target.replace("mhlo.", "chlo.")
    return MEANINGS[name](site) if name in MEANINGS else by_form(site, BY_NAME[name])


def _shape_assertion(site: Site) -> list[Instruction]:
    """A program that JAX exported with polymorphic shapes checks its arguments' sizes in this way."""
    values = [site.known(each) for each in site.operands]
    if not values or values[0] is None:
        raise Error("a shape_assertion must follow from the arguments' sizes")
    if values[0].all():
        return []

    def value(found: re.Match[str]) -> str:
        place = int(found[1]) + 1
        return str(values[place]) if place < len(values) else found[0]

    raise Error(_PLACEHOLDER.sub(value, site.given.text("error_message", "a shape assertion does not hold")))


@means("interpreter.probe", "interpreter.print")
def _for_upstreams_interpreter(site: Site) -> list[Instruction]:
    """These show a value, and change nothing."""
    return site.operands[: len(site.operation.result_types)]
