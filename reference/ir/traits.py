"""What an op is, for code that treats many ops alike. Such code reads these, and keeps no list of opcodes."""

import enum


class Trait(enum.Flag):
    NONE = 0

    # Structure.
    PARAMETER = enum.auto()
    CONSTANT = enum.auto()
    PACKS = enum.auto()  # It makes a tuple of its operands.
    UNPACKS = enum.auto()  # It takes one element from a tuple.
    IDENTITY = enum.auto()  # Its result is its first operand.

    # Ops that hold a computation.
    CALLS = enum.auto()  # It runs the computation once, on its operands.
    LOOPS = enum.auto()
    BRANCHES = enum.auto()
    SCANS = enum.auto()
    STARTS_A_CALL = enum.auto()  # As CALLS, but another op delivers the result.
    MAPS = enum.auto()  # It applies the computation to each element.
    REDUCES = enum.auto()  # Its operands are inputs and as many init values, which the computation folds.
    OWNS_CALLEE = enum.auto()  # XLA lets no other instruction call the same computation.

    # Arithmetic.
    ADDS = enum.auto()  # A sum of two terms.
    MULTIPLIES = enum.auto()  # A product of two factors.
    INVERTS_SECOND = enum.auto()  # With ADDS or MULTIPLIES: the second operand enters as its inverse.
    PICKS_EXTREME = enum.auto()
    KEEPS_WHOLE = enum.auto()  # Whole numbers give whole numbers.
    JUMPS = enum.auto()  # The least change in a float can change its float result by a whole step.
    CANCELS = enum.auto()  # Its usual formula adds up terms of about 1, even where its result is zero.
    CONVERTS = enum.auto()  # It gives the same values in another type.

    BROADCASTS = enum.auto()  # `dimensions` says where each axis of its operand goes.

    # Memory.
    STORED = enum.auto()  # Compilers keep its result in memory. Every accumulating op is stored too.
    REREADS = enum.auto()  # It reads the same memory by another shape.
    KEEPS_STORAGE = enum.auto()  # It sees a quantized tensor's integers, although it does more than move them.
    OVERWRITES = enum.auto()  # Its result is its first operand, with some places changed.
    SETS_A_SIZE = enum.auto()  # Its result has a dynamic size, even if its operands have none.

    # Other devices, and the host.
    READS_DEVICE_ID = enum.auto()
    SENDS = enum.auto()  # It starts a transfer to one other device, or to the host.
    RECEIVES = enum.auto()  # It starts a transfer from one other device, or from the host.
    DELIVERS = enum.auto()  # It gives the data of the transfer that its operand started.
    READS_INFEED = enum.auto()
    WRITES_OUTFEED = enum.auto()

    # Sharded programs.
    SHARDS = enum.auto()  # It speaks to a partitioner. HLO writes it as a custom-call.
    TAKES_A_SHARD = enum.auto()  # A manual region starts with it.
    JOINS_SHARDS = enum.auto()  # A manual region ends with it.
    RUNS_ON_SHARDS = enum.auto()  # Its computation is a manual region.

    # The later phases of STARTS_A_CALL.
    UPDATES_A_CALL = enum.auto()
    FINISHES_A_CALL = enum.auto()

    # Its computations take arrays, and so run as a program does. A reducer or a comparator takes scalars.
    RUNS_ON_ARRAYS = CALLS | LOOPS | BRANCHES | SCANS | STARTS_A_CALL | RUNS_ON_SHARDS
    MANUAL = TAKES_A_SHARD | JOINS_SHARDS | RUNS_ON_SHARDS
