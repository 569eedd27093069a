"""StableHLO's own tests, and programs that JAX wrote. The data lives outside the project."""

import numpy as np
import pytest

from cases.building.suitable import completed
from reference import Error, parse_stablehlo, print_stablehlo
from reference.base.files import read_text
from reference.evaluation import evaluate_flat
from reference.formats.npz import load_arrays
from reference.formats.stablehlo.upstream import tests as upstream
from reference.interpreter.boundary import Signature
from reference.ir.element_types import type_of, widen
from reference.ir.refinement import refinement_of
from reference.ir.shapes import leaves
from tests.support.corpus import CORPUS, needs_corpus
from tests.support.mlir import reprinted
from tests.support.recorded import assert_recorded
from tests.support.shorthand import assert_same
from tests.support.stablehlo_features import ops_in

pytestmark = needs_corpus

REFUSED = {"complex_remainder": "the spec leaves", "rng_state4": "the state is u32"}
# The spec leaves open what a NaN becomes in a format that has none.
OPEN = {"reduce_precision_op_test_f64_zero_mantissa_bits"}
NEWER_THAN_JAXLIB = ("collective_reduce", "has_dynamic_root", "mulhi")


def files(pattern, step):
    for number, path in enumerate(sorted(CORPUS.glob(pattern))):
        yield pytest.param(path, id=path.stem, marks=[pytest.mark.long] if number % step else [])


def some_inputs(module):
    refinement = refinement_of(module)
    sizes = refinement.size_arguments if refinement else {}
    given = [sizes.get(number) for number in range(len(Signature.of(module).inputs))]
    return completed(module, given, np.random.default_rng(0))


def assert_survives_printing(module, inputs, outputs):
    text = print_stablehlo(module)
    if not any(name in text for name in NEWER_THAN_JAXLIB):
        text = reprinted(text)
    assert_same(tuple(evaluate_flat(parse_stablehlo(text), inputs)), tuple(outputs))


def assert_expected(actual, expected):
    element = type_of(actual)
    assert (actual.dtype, actual.shape) == (expected.value.dtype, expected.value.shape)
    if not element.part.is_float:
        np.testing.assert_array_equal(widen(actual), widen(expected.value))
        return
    tolerance = expected.tolerance
    relative = 2 * tolerance.ulps * element.unit_roundoff
    with np.errstate(all="ignore"):
        wide, wanted = (each.astype(element.widest) for each in (actual, expected.value))
        for part in (np.real, np.imag):
            np.testing.assert_allclose(part(wide), part(wanted), rtol=relative, atol=tolerance.absolute)


@pytest.mark.parametrize("path", list(files("stablehlo_interpret/**/*.mlir", 4)))
def test_upstreams_tests_agree_with_the_reference(path):
    tests = upstream.tests_in(read_text(path), str(path))
    assert tests
    for name, build in tests.items():
        test = build()
        inputs = some_inputs(test.module) if test.inputs is None else test.inputs
        outputs = evaluate_flat(test.module, inputs)
        for expected in () if name in OPEN else test.expected:
            output = outputs[expected.output]
            assert_expected(output if expected.device is None else output[expected.device], expected)
        assert_survives_printing(test.module, inputs, outputs)


@pytest.mark.parametrize("path", list(files("stablehlo_features/*.mlir", 1)))
def test_a_feature_evaluates_or_is_refused_for_the_specs_reason(path):
    if path.stem in REFUSED:
        with pytest.raises(Error, match=REFUSED[path.stem]):
            parse_stablehlo(read_text(path))
        return
    module = parse_stablehlo(read_text(path))
    inputs = some_inputs(module)
    assert_survives_printing(module, inputs, evaluate_flat(module, inputs))


@pytest.mark.parametrize("path", list(files("jax/*.mlir", 8)))
def test_a_program_of_jaxs_gives_what_xla_did_and_keeps_its_ops(path):
    text = read_text(path)
    module = parse_stablehlo(print_stablehlo(parse_stablehlo(text)))
    stored = path.with_suffix(".npz")
    outputs = evaluate_flat(module, load_arrays(stored, "in", leaves(*module.parameter_shapes)))
    for output, recorded in zip(outputs, load_arrays(stored, "out", leaves(module.result_shape)), strict=True):
        if recorded is not None:
            assert_recorded(output, recorded, "close")
    assert ops_in(print_stablehlo(module, generic=True)).keys() <= ops_in(reprinted(text, generic=True)).keys()
