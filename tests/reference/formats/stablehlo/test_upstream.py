"""Files that check themselves, as StableHLO's own tests do."""

import pytest

from reference import Error, parse_stablehlo
from reference.evaluation import evaluate_flat
from reference.formats.stablehlo.upstream import tests as upstream
from reference.formats.stablehlo.upstream.checks import Tolerance
from tests.support.stablehlo_features import main, region, spelt

FILE = spelt("""// RUN: anything
func.func @first() {
  %a = stablehlo.constant dense<[1, 2]> : <2xi32>
  %b = stablehlo.negate %a : <2xi32>
  check.expect_eq_const %b, dense<[-1, 99]> : <2xi32>
  %c = stablehlo.convert %b : (<2xi32>) -> <2xf32>
  check.expect_almost_eq_const %c, dense<[-1.0, -2.0]> : <2xf32> {tolerance = 0.5 : f64}
  func.return
}

// -----

func.func @broken() {
  %a = stablehlo.constant dense<1> : <i32>
  %b = stablehlo.negate %a : <f32>
  check.expect_eq_const %b, dense<1.0> : <f32>
  func.return
}

// -----

module @by_calls {
  func.func public @main() -> <f32> {
    %a = stablehlo.constant dense<3.0> : <f32>
    %wanted = call @expected() : () -> <f32>
    %b = stablehlo.multiply %a, %a : <f32>
    stablehlo.custom_call @check.expect_close(%b, %wanted) {has_side_effect = true} : (<f32>, <f32>) -> ()
    return %b : <f32>
  }
  func.func private @expected() -> <f32> {
    %a = stablehlo.constant dense<9.5> : <f32>
    return %a : <f32>
  }
}

// -----

func.func @unreadable( {
""")


def outputs(test):
    return [each.tolist() for each in evaluate_flat(test.module, test.inputs or [])]


def expectations(test):
    return [(each.output, each.device, each.value.tolist(), each.tolerance) for each in test.expected]


def test_a_file_is_split_into_named_tests():
    assert list(upstream.tests_in(FILE, "f")) == ["first", "broken", "by_calls", "part-4"]


def test_the_checked_values_are_the_outputs_and_the_expected_ones_stay_apart():
    test = upstream.tests_in(FILE, "f")["first"]()
    assert outputs(test) == [[-1, -2], [-1.0, -2.0]]
    assert expectations(test) == [(0, None, [-1, 99], Tolerance()), (1, None, [-1, -2], Tolerance(absolute=0.5))]


def test_a_check_may_be_a_custom_call_against_a_computed_value():
    test = upstream.tests_in(FILE, "f")["by_calls"]()
    assert outputs(test) == [9]
    assert expectations(test) == [(0, None, 9.5, Tolerance(ulps=3))]
    assert test.module.opcodes == {"constant", "multiply"}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(("name", "line"), [("broken", 15), ("part-4", 38)])
def test_an_error_has_its_line_in_the_whole_file(name, line, ending):
    with pytest.raises(Error, match=f"^f:{line}:"):
        upstream.tests_in(FILE.replace("\n", ending), "f")[name]()


def test_what_holds_tests():
    plain = main("%a: <f32>", "<f32>", "%r = stablehlo.abs %a : <f32>")
    first_part = FILE.partition("// -----")[0]
    texts = FILE, first_part, plain, plain + "// check.expect_eq is only named here"
    assert list(map(upstream.holds_tests, texts)) == [True, True, False, False]
    with pytest.raises(Error, match="makes this a file of tests"):
        parse_stablehlo(first_part)


def parallel(functions, programs, operands, expected):
    checks = [f"check.expect_eq_const %r#{number}, dense<{value}> : <i32>" for number, value in enumerate(expected)]
    operand_types = ", ".join("<i32>" for _ in operands)
    text = f"""{functions}
    func.func @main() {{
      %one = stablehlo.constant dense<1> : <i32>
      %ten = stablehlo.constant dense<10> : <i32>
      %r:2 = "interpreter.run_parallel"({", ".join(operands)}) {{programs = {programs}}}
        : ({operand_types}) -> (<i32>, <i32>)
      {" ".join(checks)}
      func.return
    }}"""
    (build,) = upstream.tests_in(spelt(text), "f").values()
    return build()


def test_one_program_runs_on_a_device_for_each_process():
    body = f"""%r = "stablehlo.all_reduce"(%a) ({region("add", "<i32>")})
      {{replica_groups = dense<[[0, 1]]> : <1x2xi64>}} : (<i32>) -> <i32>"""
    function = main("%a: <i32>", "<i32>", body).replace("@main", "@sum")
    test = parallel(function, "[[@sum], [@sum]]", ["%one", "%ten"], [11, 11])
    assert outputs(test) == [[11, 11]]
    assert [each[:3] for each in expectations(test)] == [(0, 0, 11), (0, 1, 11)]


def test_two_programs_talk_through_a_channel():
    channel = "{channel_handle = #stablehlo.channel_handle<handle = 5, type = 1>}"
    token = "!stablehlo.token"
    start = f"%t = stablehlo.after_all : {token}\n"
    sending = f"""%u = "stablehlo.send"(%a, %t) {channel} : (<i32>, {token}) -> {token}
    %r = stablehlo.negate %a : <i32>"""
    receiving = f"""%r, %u = "stablehlo.recv"(%t) {channel} : ({token}) -> (<i32>, {token})"""
    functions = main("%a: <i32>", "<i32>", start + sending).replace("@main", "@sender")
    functions += main("", "<i32>", start + receiving).replace("@main", "@receiver")
    test = parallel(functions, "[[@sender], [@receiver]]", ["%ten"], [-10, 10])
    assert [outputs(test)[each.output][each.device] for each in test.expected] == [-10, 10]
