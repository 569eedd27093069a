"""How the time of TensorArray writes grows with their number, directly and through HLO."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from tabulate import tabulate

from reference.graph import Graph, GraphBuilder, evaluate_graph

_WIDTH = 256


def writes_in_a_loop(count: int, width: int) -> Graph:
    """Each write is inside a branch too, which must not copy the array either."""

    def write(f: GraphBuilder, trip: Any, handle: Any, flow: Any, row: Any) -> Any:
        return f.TensorArrayWriteV3(handle, trip, row, flow)

    def step(f: GraphBuilder, *state: Any) -> Any:
        branches = {
            "then_branch": f.function(write, *state),
            "else_branch": f.function(lambda _, *same: same[2], *state),
        }
        return f.AddV2(state[0], 1), state[1], *f.If(f.GreaterEqual(state[0], 0), *state, **branches), state[3]

    g = GraphBuilder()
    state = g.constant(0), *g.TensorArrayV3(count, dtype="f32"), g.input(f"f32[{width}]")
    test = g.function(lambda f, trip, *_: f.Less(trip, count), *state)
    flow = g.While(*state, cond=test, body=g.function(step, *state))[2]
    return g.build(g.TensorArrayReadV3(state[1], count - 1, flow, dtype="f32"))


def writes_in_a_row(count: int, width: int) -> Graph:
    g = GraphBuilder()
    (handle, flow) = g.TensorArrayV3(count, dtype="f32")
    row = g.input(f"f32[{width}]")
    for index in range(count):
        flow = g.TensorArrayWriteV3(handle, index, row, flow)
    return g.build(g.TensorArrayReadV3(handle, count - 1, flow, dtype="f32"))


def _seconds(make: Callable[[int, int], Graph], count: int, through_hlo: bool) -> float:
    graph = make(count, _WIDTH)
    times = []
    for _ in range(3):
        start = time.perf_counter()
        evaluate_graph(graph, np.ones(_WIDTH, np.float32), through_hlo=through_hlo)
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    rows = []
    for name, make in (("in a loop", writes_in_a_loop), ("a node each", writes_in_a_row)):
        for through_hlo in (False, True):
            few, many = (_seconds(make, count, through_hlo) for count in (1000, 10_000))
            rows.append([name, "through HLO" if through_hlo else "direct", few, many, many / few])
    print(
        tabulate(
            rows,
            ["writes", "route", "1,000, s", "10,000, s", "ratio"],
            "github",
            floatfmt=("", "", ".3f", ".3f", ".1f"),
        )
    )


if __name__ == "__main__":
    main()
