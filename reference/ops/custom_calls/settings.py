"""A factorization's settings, in LAPACK's letters, however its target spells them."""

from typing import NamedTuple

from reference.base.errors import Error
from reference.ops.custom_calls.targets import CustomCall


class Jacobi(NamedTuple):
    """The settings of XLA's Eigh."""

    is_lower: bool
    is_sorted: bool
    tolerance: float  # It stops once what is off the diagonal is this share of the matrix's norm.

    @classmethod
    def of(cls, call: CustomCall) -> "Jacobi":
        try:
            lower, is_sorted, _, tolerance = map(float, call.config.split(","))
        except ValueError:
            raise Error(f'the backend_config of {call.target} must be four numbers, as in "1,1,100,1e-6"') from None
        return cls(bool(lower), bool(is_sorted), tolerance)


def letter(call: CustomCall, name: str) -> str:
    if call.target.startswith("lapack_"):
        return chr(call.setting(name))
    if name == "uplo":
        is_lower = Jacobi.of(call).is_lower if call.target == "Eigh" else call.setting("lower")
        return "L" if is_lower else "U"
    if name in ("compute_left", "compute_right"):
        return "V" if call.setting(name.removeprefix("compute_")) else "N"
    if "compute_uv" not in call.config:  # The mode of an eigensolver, which always gives vectors.
        return "V"
    if not call.setting("compute_uv"):
        return "N"
    return "A" if call.setting("full_matrices") else "S"
