"""Graphs: the two routes against each other and against exact values; files; and the boundary of a backend."""

import math
import subprocess
import sys
import tracemalloc
from pathlib import Path

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cases
from benchmarks.tensor_array import writes_in_a_loop
from cases.case import seeded
from cases.tensorflow import graph_ops, resources, suites
from cases.tensorflow.graph_table import materials
from conformance.gate.expectations_file import load_expectations
from reference import Error, evaluate, parse_hlo
from reference.graph import GraphBuilder, evaluate_graph, legalize, parse_graphdef, print_graphdef
from reference.graph.reader import parsed_proto
from reference.graph.record import GRAPH_OPS
from reference.ir.element_types import BY_NAME
from tests.support.shorthand import BACKENDS, assert_passes, reported, write_case

ROWS = {
    f"{family}/{key}": row
    for family, table in (("binary_ops", graph_ops.TABLE), *resources.TABLES.items())
    for key, row in table.items()
}
GRAPH_FAMILIES = "binary_ops/ or variable_ops/ or tensor_array_ops/ or stack_ops/ or xla_device/"


@pytest.mark.parametrize("key", ROWS)
def test_the_direct_result_is_within_the_legalized_bounds(key):
    row = ROWS[key]
    if row.refusal:
        for through_hlo in (False, True):
            with pytest.raises(Error, match="the node "):
                graph, (arguments, _), _ = materials(row, BY_NAME[row.types[-1]], seeded(key))
                evaluate_graph(graph, *arguments, through_hlo=through_hlo)
        return
    graph, (arguments, _), variables = materials(row, BY_NAME[row.types[-1]], seeded(key))
    module, before = legalize(graph, variables=variables), [variables[name] for name in sorted(variables)]
    outputs = evaluate_graph(graph, *arguments, variables=variables)
    results = [*outputs, *(variables[name] for name in sorted(variables))]
    assert_passes(module, [*arguments, *before], results)


def applied(op, *arrays, through_hlo):
    g = GraphBuilder()
    return evaluate_graph(
        g.build(g.op(op, *(g.input(f"f64{list(np.shape(each))}") for each in arrays))), *arrays, through_hlo=through_hlo
    )[0]


@pytest.mark.parametrize("through_hlo", [False, True])
@pytest.mark.parametrize(
    ("op", "exact", "firsts", "seconds"),
    [
        (
            "Igamma",
            lambda a, x: mpmath.gammainc(a, 0, x, regularized=True),
            [1e-3, 0.5, 3, 40, 900],
            [0, 1e-4, 0.99, 3, 45, 880],
        ),
        (
            "Igammac",
            lambda a, x: mpmath.gammainc(a, x, mpmath.inf, regularized=True),
            [0.01, 0.5, 3, 40, 900],
            [0, 1e-4, 1, 3, 45, 880],
        ),
        ("Zeta", mpmath.zeta, [1.01, 2.5, 7, 30], [0.01, 1, 4.5, 300]),
        ("Zeta", mpmath.zeta, [2, 4], [-0.3, -25.5]),
        ("Polygamma", lambda n, x: mpmath.psi(int(n), x), [0, 1, 2, 5], [0.02, 1, 7.5, 200, -2.3]),
    ],
)
def test_special_functions_match_mpmath(op, exact, firsts, seconds, through_hlo):
    with mpmath.workdps(120):
        expected = [[float(mpmath.re(exact(a, x))) for x in seconds] for a in firsts]
    found = applied(op, np.reshape(firsts, (-1, 1)).astype(float), np.array(seconds, float), through_hlo=through_hlo)
    np.testing.assert_allclose(found, expected, rtol=2e-11, atol=1e-300)


@given(st.floats(), st.floats())
def test_next_after_matches_pythons(x, y):
    np.testing.assert_array_equal(
        applied("NextAfter", np.array(x), np.array(y), through_hlo=True), math.nextafter(x, y)
    )


@pytest.mark.parametrize("through_hlo", [False, True])
def test_a_write_never_copies_the_array(through_hlo):
    graph, row = writes_in_a_loop(200, 5000), np.ones(5000, "f4")
    tracemalloc.start()
    (last,) = evaluate_graph(graph, row, through_hlo=through_hlo)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert last.tolist() == [1] * 5000
    assert peak < 1.5 * 200 * row.nbytes


@pytest.mark.parametrize("also", ["x", "y", "slice(y), slice={[0:2]}", "tuple(y)"])
def test_an_update_spares_whatever_else_reads_its_operand(also):
    other, target = f"copy({also})" if len(also) == 1 else also, "x" if also == "x" else "y"
    module = parse_hlo(f"""ENTRY m {{ x = s32[3] parameter(0)\n y = add(x, x)\n other = {other}
        u = dynamic-update-slice({target}, s32[1] constant({{9}}), s32[] constant(0))\n r = tuple(u, other) }}""")
    updated, other = evaluate(module, argument := np.int32([1, 2, 3]))
    assert (updated[0], np.ravel(other)[0], argument[0]) == (9, 1 if also == "x" else 2, 1)


TEXT = """# Größe
node { name: "in0" op: "Placeholder" attr { key: "dtype" value { type: DT_HALF } } }
node {
  name: "c" op: "Const"
  attr { key: "dtype" value { type: DT_HALF } }
  attr { key: "value" value { tensor { dtype: DT_HALF tensor_shape { dim { size: 3 } }
    half_val: 15360 half_val: 16384 } } }
}

node {
\tname: "out0" op: "Mul" input: "in0" input: "c:0" input: "^c"
}
"""


def test_text_and_binary_as_users_save_them(cli):
    saved = {"a.pbtxt": TEXT.encode(), "b.PBTXT": TEXT.replace("\n", "\r\n").encode("utf-8-sig")}
    saved["c.pb"] = parsed_proto(TEXT, "").SerializeToString()
    for name, data in saved.items():
        Path(name).write_bytes(data)
        np.savez(Path(name).with_suffix(".npz"), in0=np.float16([[3], [4]]))
        for route in ([], ["--literal"]):
            assert cli("eval", name, *route) == (0, "out0 = f16[2,3]\n[[3, 6, 6],\n [4, 8, 8]]\n", "")
    assert cli("run", ".", "--backend", "reference")[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Mul"', '"Mull"', r"g:10: the node out0 \(Mull\): the op Mull cannot be .*did you mean 'Mul'"),
        ('"c:0"', '"d"', "g:10: .*no node 'd'"),
        ('"c:0"', '"c:1"', "g:10: .*no output 1"),
        ('"c:0"', '"out0"', "g:10: .*cycle"),
        ('"c:0"', '"c" input: "c"', "g:10: .*takes 2 inputs"),
        ("size: 3", "size: 1", "g:3: .*holds 2 values"),
        ("size: 3", "size: 9000000000000", "g:3: .*HLO_MAX_MEMORY_BYTES"),
        ("op: ", "opp: ", "g:2:.*opp"),
        ('"in0" op', '"in1" op', "no node in0"),
        ("DT_HALF } } }", "DT_STRING } } }", "g:2: .*dtype that HLO has"),
    ],
)
@pytest.mark.parametrize("through_hlo", [False, True])
def test_a_bad_graph_is_refused_with_its_line(old, new, message, through_hlo):
    with pytest.raises(Error, match=message):
        evaluate_graph(parse_graphdef(TEXT.replace(old, new, 1), "g"), np.float16([1]), through_hlo=through_hlo)


def test_the_builder_and_the_writer_need_no_protobuf():
    script = """import sys
from reference.graph import *
g = GraphBuilder()
graph = g.build(g.Neg(g.input("s32[]")))
assert evaluate_graph(graph, 2, through_hlo=True) == (-2,) and "Neg" in print_graphdef(graph)
assert not [name for name in sys.modules if name.startswith(("google.protobuf", "tensor", "jax"))]"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_module_takes_and_returns_stored_shapes():
    graph, _, variables = materials(resources.STORED["AssignAddVariableOp/flat-wide"], BY_NAME["s32"], seeded(""))
    module = legalize(graph, variables=variables, stored_shape=resources.REPRESENTATIONS["flat"])
    assert [shape.dims for shape in module.parameter_shapes] == [(2331,), (777,), (2331,), (2331,)]
    assert {shape.dims for shape in module.result_shape.parts} == {(2331,)}
    assert print_graphdef(parse_graphdef(print_graphdef(graph))).count("node {") == len(graph.nodes)


@pytest.mark.parametrize(
    ("backend", "status"), [("Flat", "pass"), ("FlatButReturnsLogical", "fail"), ("Forgets", "fail")]
)
def test_a_backend_sees_only_its_stored_shapes_and_its_own_variables(cli, backend, status):
    cli("run", "--backend", f"{BACKENDS}:{backend}", "-k", "xla_device and s32/identity-wide")
    assert reported()["identity-wide"]["status"] == status
    assert ("in a later call" in reported()["identity-wide"].get("message", "")) == (backend == "Forgets")
    assert cli("run", write_case("plain"), "--backend", f"{BACKENDS}:Flat")[0] == 0


@pytest.mark.parametrize(
    ("jit", "file"),
    [("true", "tensorflow.toml"), pytest.param("false", "tensorflow_kernels.toml", marks=pytest.mark.long)],
)
def test_tensorflow_holds_the_gate(cli, jit, file):
    expectations = load_expectations(Path(cases.__file__).parents[1] / "conformance/backends" / file)
    ids = [case.id for case in cases.built_in()]
    known = [each for each in ids if any(entry.covers(each) for entry in expectations)]
    known = [each for each in known if each.split("/")[0] not in suites.TABLES]  # test_suites.py runs those.
    selection = f"({GRAPH_FAMILIES}) and /f32/ or {' or '.join(known)} or binary/add/f32/scalar"
    status, output, _ = cli("run", "--backend", "tensorflow", "--option", f"jit={jit}", "-k", selection)
    assert (status, "xfail" in output) == (0, True), output
    assert reported()["scalar"]["status"] in ("pass", "unsupported")


def test_signatures_are_tensorflows():
    script = """
from tensorflow.compiler.tf2xla.python import xla
from tensorflow.python.framework import op_def_registry
from reference.graph.attributes import KINDS, NAMES
from reference.graph.record import GRAPH_OPS, keywords_of
WORDS = dict(zip("bool int float string func list(int) list(float) list(func)".split(), NAMES, strict=True))
for name, op in GRAPH_OPS.items():
    theirs = op_def_registry.get(name)
    for own, other in ((op.inputs, theirs.input_arg), (op.outputs, theirs.output_arg)):
        a = [(x.length, "" if x.fixed_type else x.type, x.name) for x in own]
        b = [(x.number_attr, x.type_attr or x.type_list_attr, x.name * (own is op.outputs)) for x in other]
        if a != b:
            print(name, a, b)
    attributes = {each.name: each.default_value for each in theirs.attr}
    for each in theirs.attr:
        if each.name in KINDS and KINDS[each.name] != WORDS[each.type]:
            print(name, each.name, each.type)
    for function in filter(None, (op.define, op.lower)):
        for key, default in keywords_of(function).items():
            kind = key in attributes and attributes[key].WhichOneof("value")
            if kind in ("b", "i", "f", "s"):
                value = getattr(attributes[key], kind)
                is_near = kind != "s" and isinstance(default, int | float) and abs(value - default) <= 1e-7 * abs(value)
                if not is_near and value != str(default).encode():
                    print(name, key, default, value)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (done.stdout, all(op.lower for op in GRAPH_OPS.values())) == ("", True)
