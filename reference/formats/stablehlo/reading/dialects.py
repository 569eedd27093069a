"""Which of MLIR's dialects are read."""

from reference.base.errors import Error

_DIALECTS = ("builtin", "check", "chlo", "func", "interpreter", "stablehlo")
# Those that frameworks emit. The others are made by Shardy's own passes.
_SHARDY_OPS = (
    *("sdy.manual_computation", "sdy.mesh", "sdy.reshard", "sdy.return"),
    *("sdy.sharding_constraint", "sdy.sharding_group"),
)


class ForeignOp(Error):
    """The text has an op of a dialect that is not read here, such as MHLO or VHLO. It may well be valid MLIR."""


def check_dialect(name: str) -> None:
    dialect, dot, _ = name.partition(".")
    if not dot:
        raise Error(f"there is no operation '{name[:60]}' in StableHLO; a name starts with its dialect's")
    if dialect not in _DIALECTS and name not in _SHARDY_OPS:
        raise ForeignOp(f"{name[:60]} is not an op of StableHLO or CHLO; convert the program to those")
