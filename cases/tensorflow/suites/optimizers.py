"""Optimizers. Each case takes two steps: the second starts from the variables that the backend returned."""

from collections.abc import Sequence
from typing import Any

from cases.building.table import F32, fixed
from cases.tensorflow.graph_table import GraphRow
from cases.tensorflow.resources import variable
from cases.tensorflow.suites.rows import FLOATS, WIDE, between
from reference.graph import GraphBuilder as G
from reference.graph.builder import Output, Outputs


def _steps(name: str, slots: str, *scalars: float | None, types: Sequence[str] = FLOATS, **attributes: Any) -> GraphRow:
    """None marks the gradient's place among the scalars. Variables start near 1, where squares' sums may be."""

    def body(g: G, *given: Output) -> Outputs:
        handles = [variable(g, given[0], (3, 5), slot) for slot in ("var", *slots.split())]
        global_step = g.constant(3, "s64")
        last = [global_step] if name == "AdagradDA" else []
        g.op(f"ResourceApply{name}", *handles, *given, *last, **attributes)
        return g.ReadVariableOp(handles[0], dtype=given[0].type)

    return GraphRow(
        " ".join("T[3,5]" if each is None else "T[]" for each in scalars),
        body,
        types,
        [between(-1, 1) if each is None else fixed(each) for each in scalars],
        dict.fromkeys(("var", *slots.split()), "T[3,5]"),
        variable_maker=between(0.6, 0.9),
    )


def _table(name: str, slots: str, *scalars: float | None, flag: str = "", **forms: Any) -> dict[str, GraphRow]:
    """The usual form on each type; and on f32, the form with its flag turned over, and those with other scalars."""
    rows = {"two-steps": _steps(name, slots, *scalars, types=forms.pop("types", FLOATS))}
    if flag:
        is_on = flag != "update_slots"
        form = "not-" * (not is_on) + flag.replace("_", "-")
        rows[form] = _steps(name, slots, *scalars, types=WIDE, **{flag: is_on})
    rows |= {form.replace("_", "-"): _steps(name, slots, *others, types=F32) for form, others in forms.items()}
    return {f"ResourceApply{name}/{form}": row for form, row in rows.items()}


_WITH_COMPLEX = (*FLOATS, "c64")
TABLES = {
    "adagrad": {
        **_table("GradientDescent", "", 0.25, None, types=_WITH_COMPLEX),
        **_table("ProximalGradientDescent", "", 0.25, 3.0, 0.5, None, no_l1=(0.25, 0.0, 0.5, None)),
        **_table("Adagrad", "accum", 0.25, None, flag="update_slots", types=_WITH_COMPLEX),
        **_table("AdagradV2", "accum", 0.25, 0.125, None, flag="update_slots"),
        **_table("ProximalAdagrad", "accum", 0.25, 0.5, 0.5, None),
        **_table("AdagradDA", "total squares", None, 0.25, 0.125, 0.5, no_l1=(None, 0.25, 0.0, 0.5)),
        **_table("Adadelta", "accum update", 0.25, 0.9, 0.125, None),
    },
    "adam": {
        **_table("Adam", "m v", 0.64, 0.81, 0.1, 0.8, 0.9, 0.01, None, flag="use_nesterov", types=_WITH_COMPLEX),
        **_table("AdaMax", "m v", 0.64, 0.1, 0.8, 0.9, 0.01, None),
    },
    "momentum": {
        **_table("Momentum", "accum", 0.1, None, 0.9, flag="use_nesterov", types=_WITH_COMPLEX),
        **_table("KerasMomentum", "accum", 0.1, None, 0.9, flag="use_nesterov"),
        **_table("AddSign", "m", 0.1, 1.5, 0.75, 0.9, None),
        **_table("PowerSign", "m", 0.1, 1.5, 0.75, 0.9, None),
    },
    "rmsprop": {
        **_table("RMSProp", "ms mom", 0.1, 0.9, 0.5, 0.01, None, no_momentum=(0.1, 0.9, 0.0, 0.01, None)),
        **_table("CenteredRMSProp", "mg ms mom", 0.1, 0.9, 0.5, 0.5, None),
    },
    "ftrl": {
        **_table(
            "Ftrl",
            "accum linear",
            *(None, 2.0, 0.25, 0.5, -0.5),
            flag="multiply_linear_by_lr",
            no_penalty=(None, 2.0, 0.0, 0.0, -0.5),
            other_power=(None, 2.0, 0.25, 0.5, -0.3),
        ),
        **_table("FtrlV2", "accum linear", None, 2.0, 0.25, 0.5, 0.125, -0.5, flag="multiply_linear_by_lr"),
    },
}
