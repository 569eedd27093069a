"""Small StableHLO programs whose meaning HLO's ops do not give. Each result was worked out by hand from the spec."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from tests.support.shorthand import array

# A type is written here as <2x3xf32>, and a quantized element as q<i8:f32, 0.5:1>.
_SHORT_TYPE = re.compile(r"(?<![\w.#])<(?=[0-9?]+x|(?:u?i|f|bf)[0-9]|complex|q<)")


def spelt(text):
    return re.sub(r"(?<=[x<])q<", "!quant.uniform<", _SHORT_TYPE.sub("tensor<", text))


def main(arguments, results, body, after=""):
    """A function that returns %r, or %r#0, %r#1 and so on. Its body starts on line 2."""
    results = [results] if isinstance(results, str) else results
    names = "%r" if len(results) == 1 else ", ".join(f"%r#{number}" for number in range(len(results)))
    types = ", ".join(results)
    return spelt(f"func.func @main({arguments}) -> ({types}) {{\n{body.strip()}\nreturn {names} : {types}\n}}\n{after}")


def region(op, scalar, result=None):
    return f"""{{
    ^bb0(%p: {scalar}, %q: {scalar}):
      %s = stablehlo.{op} %p, %q : ({scalar}, {scalar}) -> {result or scalar}
      stablehlo.return %s : {result or scalar}
    }}"""


def ops_in(text):
    """How often each op stands in text of the generic form. Ops that only give a function its frame are left out."""
    names = re.findall(r'"((?:stablehlo|chlo)\.[\w-]+)"\(', text)
    return Counter(name for name in names if name != "stablehlo.return")


@dataclass(frozen=True)
class Feature:
    text: str
    arguments: list
    results: list
    keeps_its_ops: bool = True


def f32(values):
    return array(values, "f32")


def s8(values):
    return array(values, "s8")


def s32(values):
    return array(values, "s32")


_HALVES = "q<i8:f32, 0.5:1>"
_QUARTERS = "q<i8:f32, 0.25:-2>"
_BY_COLUMN = "q<i8:f32:1, {0.5:0, 2.0:0}>"
_KERNEL = "q<i8:f32:2, {0.5:1, 2.0:-1}>"
_CONVOLVE = "dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {}"
_ONE_GROUP = "batch_group_count = 1 : i64, feature_group_count = 1 : i64"
_TOKEN = "!stablehlo.token"
_PAIR = "tuple<<i32>, tuple<<2xf32>>>"

QUANTIZED = {
    "quantize-ties-to-even-and-saturates": Feature(
        main("%a: <5xf32>", f"<5x{_HALVES}>", f"%r = stablehlo.uniform_quantize %a : (<5xf32>) -> <5x{_HALVES}>"),
        [f32([0.25, 0.75, -3, 100, -100])],
        [s8([2, 2, -5, 127, -128])],
    ),
    "quantize-to-a-narrow-range": Feature(
        main(
            "%a: <2xf32>",
            "<2xq<u8<2:9>:f32, 1.0:4>>",
            "%r = stablehlo.uniform_quantize %a : (<2xf32>) -> <2xq<u8<2:9>:f32, 1.0:4>>",
        ),
        [f32([-7, 7])],
        [array([2, 9], "u8")],
    ),
    "dequantize-per-axis": Feature(
        main(
            f"%a: <1x1x2x{_KERNEL}>",
            "<1x1x2xf32>",
            f"%r = stablehlo.uniform_dequantize %a : (<1x1x2x{_KERNEL}>) -> <1x1x2xf32>",
        ),
        [s8([[[-128, 127]]])],
        [f32([[[-64.5, 256]]])],
    ),
    "requantize": Feature(
        main(
            f"%a: <2x{_HALVES}>",
            f"<2x{_QUARTERS}>",
            f"%r = stablehlo.uniform_quantize %a : (<2x{_HALVES}>) -> <2x{_QUARTERS}>",
        ),
        [s8([4, 100])],
        [s8([4, 127])],
    ),
    "add-of-other-scales": Feature(
        main(
            f"%a: <2x{_HALVES}>",
            f"<2x{_QUARTERS}>",
            f"""%c = "stablehlo.constant"() {{value = dense<[2, -6]> : <2xi8>}} : () -> <2x{_QUARTERS}>
            %r = stablehlo.add %a, %c : (<2x{_HALVES}>, <2x{_QUARTERS}>) -> <2x{_QUARTERS}>""",
        ),
        [s8([5, 0])],
        [s8([10, -8])],
    ),
    "compare-by-what-is-expressed": Feature(
        main(
            f"%a: <2x{_HALVES}>, %b: <2x{_QUARTERS}>",
            "<2xi1>",
            f"%r = stablehlo.compare EQ, %a, %b : (<2x{_HALVES}>, <2x{_QUARTERS}>) -> <2xi1>",
        ),
        [s8([3, 3]), s8([2, 3])],
        [np.array([True, False])],
    ),
    "transpose-moves-the-axis": Feature(
        main(
            f"%a: <1x2x{_BY_COLUMN}>",
            "<2x1xf32>",
            f"""%t = stablehlo.transpose %a, dims = [1, 0] : (<1x2x{_BY_COLUMN}>) -> <2x1xq<i8:f32:0, {{0.5, 2.0}}>>
            %r = stablehlo.uniform_dequantize %t : (<2x1xq<i8:f32:0, {{0.5, 2.0}}>>) -> <2x1xf32>""",
        ),
        [s8([[3, 3]])],
        [f32([[1.5], [6]])],
    ),
    "hybrid-dot": Feature(
        main(
            f"%a: <1x2xf32>, %b: <2x2x{_BY_COLUMN}>",
            "<1x2xf32>",
            f"""%r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0]
              : (<1x2xf32>, <2x2x{_BY_COLUMN}>) -> <1x2xf32>""",
        ),
        [f32([[1, 10]]), s8([[1, 2], [3, 4]])],
        [f32([[15.5, 84]])],
    ),
    "quantized-dot": Feature(
        main(
            f"%a: <1x2x{_HALVES}>, %b: <2x2x{_BY_COLUMN}>",
            "<1x2xq<i32:f32, 0.25>>",
            f"""%r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0]
              : (<1x2x{_HALVES}>, <2x2x{_BY_COLUMN}>) -> <1x2xq<i32:f32, 0.25>>""",
        ),
        [s8([[3, 21]]), s8([[1, 2], [3, 4]])],
        [s32([[62, 336]])],
    ),
    "hybrid-convolution": Feature(
        main(
            f"%a: <1x3x1xf32>, %b: <2x1x2x{_KERNEL}>",
            "<1x2x2xf32>",
            f"""%r = stablehlo.convolution(%a, %b) {_CONVOLVE} {{{_ONE_GROUP}}}
              : (<1x3x1xf32>, <2x1x2x{_KERNEL}>) -> <1x2x2xf32>""",
        ),
        [f32([[[1], [2], [4]]]), s8([[[3, 0]], [[5, 1]]])],
        [f32([[[5, 10], [10, 20]]])],
    ),
}

DYNAMIC = {
    "dynamic-iota": Feature(
        main("%n: <1xi64>", "<?xi32>", "%r = stablehlo.dynamic_iota %n, dim = 0 : (<1xi64>) -> <?xi32>"),
        [np.int64([5])],
        [s32([0, 1, 2, 3, 4])],
    ),
    "dynamic-broadcast": Feature(
        main(
            "%a: <?x1xi32>, %n: <2xi32>",
            "<?x?xi32>",
            "%r = stablehlo.dynamic_broadcast_in_dim %a, %n, dims = [0, 1] : (<?x1xi32>, <2xi32>) -> <?x?xi32>",
        ),
        [s32([[7], [8]]), s32([2, 3])],
        [s32([[7, 7, 7], [8, 8, 8]])],
    ),
    "dynamic-reshape-by-its-own-size": Feature(
        main(
            "%a: <?x2xi32>",
            "<?xi32>",
            """%rows = stablehlo.get_dimension_size %a, dim = 0 : (<?x2xi32>) -> <i32>
            %twice = stablehlo.add %rows, %rows : <i32>
            %n = stablehlo.reshape %twice : (<i32>) -> <1xi32>
            %r = stablehlo.dynamic_reshape %a, %n : (<?x2xi32>, <1xi32>) -> <?xi32>""",
        ),
        [s32([[1, 2], [3, 4], [5, 6]])],
        [s32([1, 2, 3, 4, 5, 6])],
    ),
    "dynamic-pad": Feature(
        main(
            "%a: <2xi32>, %v: <i32>, %low: <1xi32>, %high: <1xi32>, %gap: <1xi32>",
            "<5xi32>",
            """%r = stablehlo.dynamic_pad %a, %v, %low, %high, %gap
              : (<2xi32>, <i32>, <1xi32>, <1xi32>, <1xi32>) -> <5xi32>""",
        ),
        [s32([1, 2]), s32(9), s32([2]), s32([0]), s32([1])],
        [s32([9, 9, 1, 9, 2])],
    ),
    "static-types-and-a-computed-size": Feature(
        main(
            "%a: <2xi32>, %v: <i32>, %n: <i32>",
            "<8xi32>",
            """%zero = stablehlo.constant dense<0> : <1xi32>
            %twice = stablehlo.add %n, %n : <i32>
            %low = stablehlo.reshape %twice : (<i32>) -> <1xi32>
            %r = stablehlo.dynamic_pad %a, %v, %low, %zero, %zero
              : (<2xi32>, <i32>, <1xi32>, <1xi32>, <1xi32>) -> <8xi32>""",
        ),
        [s32([1, 2]), s32(9), s32(3)],
        [s32([9, 9, 9, 9, 9, 9, 1, 2])],
    ),
    "dynamic-gather": Feature(
        main(
            "%a: <5xi32>, %i: <2x1xi32>, %n: <1xi32>",
            "<2x?xi32>",
            """%r = "stablehlo.dynamic_gather"(%a, %i, %n) {dimension_numbers =
              #stablehlo.gather<offset_dims = [1], start_index_map = [0], index_vector_dim = 1>}
              : (<5xi32>, <2x1xi32>, <1xi32>) -> <2x?xi32>""",
        ),
        [s32([10, 11, 12, 13, 14]), s32([[1], [4]]), s32([2])],
        [s32([[11, 12], [13, 14]])],
    ),
    "dynamic-conv": Feature(
        main(
            "%a: <1x2x1xi32>, %b: <2x1x1xi32>, %n: <1x2xi32>",
            "<1x?x1xi32>",
            f"""%r = "stablehlo.dynamic_conv"(%a, %b, %n)
              {{dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, {_ONE_GROUP}}}
              : (<1x2x1xi32>, <2x1x1xi32>, <1x2xi32>) -> <1x?x1xi32>""",
        ),
        [s32([[[1], [2]]]), s32([[[10]], [[1]]]), s32([[1, 0]])],
        [s32([[[1], [12]]])],
    ),
    "real-dynamic-slice-clamps": Feature(
        main(
            "%a: <?xi32>, %i: <i32>",
            "<?xi32>",
            """%start = stablehlo.reshape %i : (<i32>) -> <1xi32>
            %again = stablehlo.reshape %i : (<i32>) -> <1xi32>
            %one = stablehlo.constant dense<1> : <1xi32>
            %two = stablehlo.constant dense<2> : <1xi32>
            %limit = stablehlo.add %again, %two : <1xi32>
            %r = stablehlo.real_dynamic_slice %a, %start, %limit, %one
              : (<?xi32>, <1xi32>, <1xi32>, <1xi32>) -> <?xi32>""",
        ),
        [s32([1, 2, 3]), s32(7)],
        [s32([2, 3])],
        keeps_its_ops=False,
    ),
    "one-function-for-two-sizes": Feature(
        main(
            "",
            "<?xi32>",
            """%two = stablehlo.constant dense<2> : <1xi32>
            %three = stablehlo.constant dense<3> : <1xi32>
            %a = call @count(%two) : (<1xi32>) -> <?xi32>
            %b = call @count(%three) : (<1xi32>) -> <?xi32>
            %r = stablehlo.concatenate %a, %b, %a, dim = 0 : (<?xi32>, <?xi32>, <?xi32>) -> <?xi32>""",
            after="""func.func private @count(%n: <1xi32>) -> <?xi32> {
              %r = stablehlo.dynamic_iota %n, dim = 0 : (<1xi32>) -> <?xi32>
              return %r : <?xi32>
            }""",
        ),
        [],
        [s32([0, 1, 0, 1, 2, 0, 1])],
        keeps_its_ops=False,
    ),
    "bounded": Feature(
        main(
            "%a: <4xi32>, %n: <i32>",
            "<i32>",
            """%b = stablehlo.set_dimension_size %a, %n, dim = 0 : (<4xi32>, <i32>) -> <?xi32, #stablehlo.bounds<4>>
            %zero = stablehlo.constant dense<0> : <i32>
            %r = stablehlo.reduce(%b init: %zero) applies stablehlo.add across dimensions = [0]
              : (<?xi32, #stablehlo.bounds<4>>, <i32>) -> <i32>""",
        ),
        [s32([1, 2, 4, 8]), s32(3)],
        [s32(7)],
    ),
}

OTHERS = {
    "broadcast-stretches-and-permutes": Feature(
        main(
            "%a: <2x1xi32>",
            "<3x2xi32>",
            "%r = stablehlo.broadcast_in_dim %a, dims = [1, 0] : (<2x1xi32>) -> <3x2xi32>",
        ),
        [s32([[1], [2]])],
        [s32([[1, 2]] * 3)],
    ),
    "composite": Feature(
        main(
            "%a: <i32>",
            "<i32>",
            """%r = stablehlo.composite "my.negate" %a
              {composite_attributes = {k = 1 : i64}, decomposition = @inner, version = 2 : i32} : (<i32>) -> <i32>""",
            after="""func.func private @inner(%a: <i32>) -> <i32> {
              %r = stablehlo.negate %a : <i32>
              return %r : <i32>
            }""",
        ),
        [s32(3)],
        [s32(-3)],
    ),
    "wide-reduce": Feature(
        main(
            "%a: <3xi8>, %z: <i8>",
            "<i32>",
            f"""%r = "stablehlo.reduce"(%a, %z) ({region("add", "<i32>")}) {{dimensions = array<i64: 0>}}
              : (<3xi8>, <i8>) -> <i32>""",
        ),
        [s8([100, 100, 100]), s8(0)],
        [s32(300)],
    ),
    "wide-reduce-window": Feature(
        main(
            "%a: <3xbf16>, %z: <bf16>",
            "<2xf32>",
            f"""%r = "stablehlo.reduce_window"(%a, %z) ({region("add", "<f32>")}) {{window_dimensions = array<i64: 2>}}
              : (<3xbf16>, <bf16>) -> <2xf32>""",
        ),
        [array([256, 1, 512], "bf16"), array(0, "bf16")],
        [f32([257, 513])],
    ),
    "wide-select-and-scatter": Feature(
        main(
            "%a: <3xi8>, %b: <2xi8>, %z: <i8>",
            "<3xi32>",
            f"""%r = "stablehlo.select_and_scatter"(%a, %b, %z)
              ({region("compare GE,", "<i8>", "<i1>")}, {region("add", "<i32>")})
              {{window_dimensions = array<i64: 2>}} : (<3xi8>, <2xi8>, <i8>) -> <3xi32>""",
        ),
        [s8([1, 5, 2]), s8([100, 100]), s8(0)],
        [s32([0, 200, 0])],
        keeps_its_ops=False,
    ),
    "scatter-window-partly-outside": Feature(
        main(
            "%a: <4xi32>, %i: <2x1xi32>, %u: <2x2xi32>",
            "<4xi32>",
            f"""%r = "stablehlo.scatter"(%a, %i, %u) ({region("add", "<i32>")}) {{scatter_dimension_numbers =
              #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1,>}}
              : (<4xi32>, <2x1xi32>, <2x2xi32>) -> <4xi32>""",
        ),
        [s32([0, 0, 0, 0]), s32([[3], [-1]]), s32([[1, 2], [3, 4]])],
        [s32([4, 0, 0, 1])],
    ),
    "f6-rounds-to-even": Feature(
        main(
            "%a: <3xf32>",
            "<3xf6E3M2FN>",
            """%b = stablehlo.convert %a : (<3xf32>) -> <3xf6E2M3FN>
            %r = stablehlo.convert %b : (<3xf6E2M3FN>) -> <3xf6E3M2FN>""",
        ),
        [f32([1.0625, 1.34375, 7.25])],
        [array([1, 1.5, 7], "f6e3m2fn")],
    ),
    "bits-as-booleans": Feature(
        main("%a: <ui4>", "<4xi1>", "%r = stablehlo.bitcast_convert %a : (<ui4>) -> <4xi1>"),
        [array(0b1011, "u4")],
        [np.array([True, True, False, True])],
    ),
    "tuples": Feature(
        main(
            "%a: <i32>, %b: <2xf32>",
            "<2xf32>",
            f"""%inner = stablehlo.tuple %b : tuple<<2xf32>>
            %both = stablehlo.tuple %a, %inner : {_PAIR}
            %second = stablehlo.get_tuple_element %both[1] : ({_PAIR}) -> tuple<<2xf32>>
            %r = stablehlo.get_tuple_element %second[0] : (tuple<<2xf32>>) -> <2xf32>""",
        ),
        [s32(1), f32([2, 3])],
        [f32([2, 3])],
    ),
    "tokens-and-feeds": Feature(
        main(
            "",
            "<2xi32>",
            f"""%t = stablehlo.after_all : {_TOKEN}
            %in:2 = "stablehlo.infeed"(%t) : ({_TOKEN}) -> (<2xi32>, {_TOKEN})
            %r = stablehlo.negate %in#0 : <2xi32>
            %done = "stablehlo.outfeed"(%in#0, %in#1) : (<2xi32>, {_TOKEN}) -> {_TOKEN}""",
        ),
        [s32([1, 2])],
        [s32([-1, -2]), s32([1, 2])],
    ),
    "async": Feature(
        main(
            "%a: <3xi32>",
            "<2xi32>",
            """%f = "stablehlo.async_start"(%a) ({
            ^bb0(%p: <3xi32>):
              %s = stablehlo.slice %p [0:3:2] : (<3xi32>) -> <2xi32>
              stablehlo.return %s : <2xi32>
            }) : (<3xi32>) -> !stablehlo.future<<2xi32>>
            %r = "stablehlo.async_done"(%f) : (!stablehlo.future<<2xi32>>) -> <2xi32>""",
        ),
        [s32([1, 2, 3])],
        [s32([1, 3])],
    ),
    "loop-and-branch-take-values-from-outside": Feature(
        main(
            "%a: <i32>, %most: <i32>",
            "<i32>",
            """%last = stablehlo.while(%i = %a) : <i32> cond {
              %more = stablehlo.compare LT, %i, %most : (<i32>, <i32>) -> <i1>
              stablehlo.return %more : <i1>
            } do {
              %next = stablehlo.multiply %i, %a : <i32>
              stablehlo.return %next : <i32>
            }
            %r = "stablehlo.case"(%a) ({ stablehlo.return %a : <i32> }, { stablehlo.return %last : <i32> })
              : (<i32>) -> <i32>""",
        ),
        [s32(3), s32(30)],
        [s32(81)],
    ),
    "clamp-of-constants-takes-the-minimum-last": Feature(
        main(
            "",
            "<i32>",
            """%low = stablehlo.constant dense<9> : <i32>
            %x = stablehlo.constant dense<1> : <i32>
            %high = stablehlo.constant dense<4> : <i32>
            %r = stablehlo.clamp %low, %x, %high : <i32>""",
        ),
        [],
        [s32(4)],
    ),
    "constant-unsigned-start-is-clamped": Feature(
        main(
            "%a: <4xi32>",
            "<2xi32>",
            """%start = stablehlo.constant dense<250> : <ui8>
            %r = stablehlo.dynamic_slice %a, %start, sizes = [2] : (<4xi32>, <ui8>) -> <2xi32>""",
        ),
        [s32([1, 2, 3, 4])],
        [s32([3, 4])],
    ),
    "sort-counts-from-the-last-dimension": Feature(
        main(
            "%a: <2x2xi32>",
            "<2x2xi32>",
            f"""%r = "stablehlo.sort"(%a) ({region("compare LT,", "<i32>", "<i1>")}) {{dimension = -2 : i64}}
              : (<2x2xi32>) -> <2x2xi32>""",
        ),
        [s32([[4, 1], [2, 3]])],
        [s32([[2, 1], [4, 3]])],
    ),
    "deprecated-ops": Feature(
        main(
            "%a: <2xi32>",
            "<2xi32>",
            f"""%b = stablehlo.broadcast %a, sizes = [2] : (<2xi32>) -> <2x2xi32>
            %d = stablehlo.dot %b, %a : (<2x2xi32>, <2xi32>) -> <2xi32>
            %r = "stablehlo.map"(%d, %a) ({region("subtract", "<i32>")}) {{dimensions = array<i64: 0>}}
              : (<2xi32>, <2xi32>) -> <2xi32>""",
        ),
        [s32([2, 3])],
        [s32([11, 10])],
    ),
    "einsum-to-a-wider-type": Feature(
        main(
            "%a: <1x2xi8>",
            "<1xi32>",
            """%r = stablehlo.einsum %a, %a, config = "ab,ab->a" : (<1x2xi8>, <1x2xi8>) -> <1xi32>""",
        ),
        [s8([[100, 3]])],
        [s32([10009])],
        keeps_its_ops=False,
    ),
    "all-to-all-joins-along-another-dimension": Feature(
        main(
            "%a: <1x2xi32>",
            "<2x1xi32>",
            """%r = "stablehlo.all_to_all"(%a) {split_dimension = 1 : i64, concat_dimension = 0 : i64,
              split_count = 2 : i64, replica_groups = dense<[[0, 1]]> : <1x2xi64>} : (<1x2xi32>) -> <2x1xi32>""",
        ),
        [s32([[[1, 2]], [[3, 4]]])],
        [s32([[[1], [3]], [[2], [4]]])],
    ),
    "groups-along-an-axis-of-a-mesh": Feature(
        main(
            "%a: <i32>",
            "<i32>",
            f"""%r = "stablehlo.all_reduce"(%a) ({region("add", "<i32>")}) {{replica_groups =
              #stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = [#stablehlo.axis_ref<name = "x">]>}}
              : (<i32>) -> <i32>""",
            after='sdy.mesh @mesh = <["x"=2, "y"=2]>',
        ),
        [s32([1, 2, 10, 20])],
        [s32([11, 22, 11, 22])],
    ),
    "groups-along-part-of-an-axis": Feature(
        main(
            "%a: <i32>",
            "<i32>",
            f"""%r = "stablehlo.all_reduce"(%a) ({region("add", "<i32>")}) {{replica_groups =
              #stablehlo.replica_group_mesh_axes<
                mesh = #stablehlo.mesh<axes = [#stablehlo.mesh_axis<name = "x", size = 4>]>,
                axes = [#stablehlo.axis_ref<name = "x", sub_axis_info = (2)2>]>}} : (<i32>) -> <i32>""",
        ),
        [s32([1, 2, 10, 20])],
        [s32([3, 3, 30, 30])],
    ),
}

FEATURES = QUANTIZED | DYNAMIC | OTHERS
