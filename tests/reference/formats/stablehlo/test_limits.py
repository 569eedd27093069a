"""A short text cannot ask for endless time, memory or depth."""

import tracemalloc

import pytest

from reference import Error, evaluate, parse_stablehlo, print_stablehlo
from tests.support.stablehlo_features import main, spelt

ABS = "%r = stablehlo.abs %a : <f32>"


def function(body):
    return main("%a: <f32>", "<f32>", body)


def nested_branches(depth):
    body = "stablehlo.return %a : <i32>"
    for level in range(depth):
        body = f'%v{level} = "stablehlo.case"(%a) ({{\n{body}\n}}) : (<i32>) -> <i32>\n'
        body += f"stablehlo.return %v{level} : <i32>"
    return main("%a: <i32>", "<i32>", f'%r = "stablehlo.case"(%a) ({{\n{body}\n}}) : (<i32>) -> <i32>')


def chain(length, calls=1, last="%r = stablehlo.negate %v0 : <1xi32>"):
    """Functions of which each calls the next, so many times in a row."""
    functions = []
    for number in range(length + 1):
        steps = [f"%v{k + 1} = call @f{number + 1}(%v{k}) : (<1xi32>) -> <1xi32>" for k in range(calls)]
        body = "\n".join(steps).replace(f"%v{calls}", "%r") if number < length else last
        functions.append(main("%v0: <1xi32>", "<1xi32>", body).replace("@main", f"private @f{number}"))
    return "".join(functions)


def calling(functions):
    return main("%a: <1xi32>", "<1xi32>", "%r = call @f0(%a) : (<1xi32>) -> <1xi32>", after=functions)


def doubling(sigil, first, both):
    return "\n".join(
        [f"{sigil}a0 = {first}", *(f"{sigil}a{k + 1} = " + both.format(f"{sigil}a{k}") for k in range(80))]
    )


HUGE_LIST = "dense<0> : <100000000xi64>"
REFUSED = {
    "regions": (nested_branches(1000), "HLO_MAX_NESTING"),
    "calls": (calling(chain(1000)), "HLO_MAX_NESTING"),
    "lists": (function(f"%r = stablehlo.abs %a {{k = {'[' * 5000}}} : <f32>"), "HLO_MAX_NESTING"),
    "arrays": (function(f"%r = stablehlo.abs %a {{k = {'array<i64: ' * 5000}}} : <f32>"), "HLO_MAX_NESTING"),
    "fields": (function(f"%r = stablehlo.abs %a {{k = {'<k = ' * 5000}}} : <f32>"), "HLO_MAX_NESTING"),
    "tuples": (main(f"%a: {'tuple<' * 5000}", "<f32>", ABS), "HLO_MAX_NESTING"),
    "brackets": (function(f"%r = stablehlo.constant dense<{'[' * 5000}1.0{']' * 5000}> : <f32>"), "brackets"),
    "recursion": (calling(chain(1).replace("call @f1", "call @f0")), "@f0 calls itself"),
    "rank": (main(f"%a: <{'1x' * 33}f32>", "<f32>", ABS), "HLO_MAX_RANK"),
    "size": (main(f"%a: <{'4294967296x' * 3}f32>", "<f32>", ABS), "does not fit 64 bits"),
    "splat": (function("%r = stablehlo.constant dense<1.0> : <100000000x10000000xf32>"), "HLO_MAX_MEMORY_BYTES"),
    "splat-list": (function(f"%r = stablehlo.transpose %a, dims = {HUGE_LIST} : (<f32>) -> <f32>"), "far too long"),
    "results": (function("%r:999999999 = stablehlo.abs %a : <f32>"), "more results are named"),
    "type-aliases": (doubling("!", "tuple<>", "tuple<{0}, {0}>"), "the tuple is too large"),
    "attribute-aliases": (
        doubling("#", "[]", "[{0}, {0}]")
        + function("%r = stablehlo.custom_call @f() {backend_config = #a80} : () -> <f32>"),
        "backend_config must be text",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_text_past_a_limit_is_refused_with_its_place(name):
    text, cause = REFUSED[name]
    with pytest.raises(Error, match=rf"^f:\d+:\d+: .*{cause}"):
        parse_stablehlo(text, "f")


@pytest.mark.parametrize("variable", ["HLO_MAX_TEXT_BYTES", "HLO_MAX_INSTRUCTIONS"])
def test_a_lowered_limit_holds(variable, monkeypatch):
    monkeypatch.setenv(variable, "20")
    with pytest.raises(Error, match=variable):
        parse_stablehlo(calling(chain(30)))


@pytest.mark.parametrize("text", [nested_branches(190), calling(chain(190))], ids=["regions", "calls"])
def test_nesting_within_the_limit_is_read_printed_and_run(text):
    module = parse_stablehlo(print_stablehlo(parse_stablehlo(text)))
    assert abs(evaluate(module, [5] if module.parameter_shapes[0].rank else 5)) == 5


def test_a_large_splat_takes_no_memory_to_read_or_print():
    tracemalloc.start()
    try:
        text = print_stablehlo(
            parse_stablehlo(main("", "<50000000xi8>", "%r = stablehlo.constant dense<7> : <50000000xi8>"))
        )
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "dense<7>" in text
    assert peak < 5_000_000


def test_calls_that_double_are_built_once_although_their_values_set_sizes():
    last = spelt("""%i = stablehlo.dynamic_iota %v0, dim = 0 : (<1xi32>) -> <?xi32>
    %r = stablehlo.constant dense<3> : <1xi32>""")
    body = "%n = stablehlo.constant dense<3> : <1xi32>\n%r = call @f0(%n) : (<1xi32>) -> <1xi32>"
    module = parse_stablehlo(main("", "<1xi32>", body, after=chain(40, calls=2, last=last)))
    assert len(module.computations) == 42


def test_a_size_behind_calls_that_double_is_given_up():
    body = """%n = stablehlo.constant dense<3> : <1xi32>
    %m = call @f0(%n) : (<1xi32>) -> <1xi32>
    %r = stablehlo.dynamic_iota %m, dim = 0 : (<1xi32>) -> <?xi32>"""
    with pytest.raises(Error, match="do not follow from the arguments"):
        parse_stablehlo(main("", "<?xi32>", body, after=chain(40, calls=2)))


def test_locations_that_name_each_other_are_ignored():
    text = function(f"{ABS} loc(#one)") + "#one = loc(fused[#two, #two])\n#two = loc(fused[#one, #one])"
    assert "metadata" not in parse_stablehlo(text).entry.root.annotations
