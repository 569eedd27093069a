"""XLA:CPU in this process, on a module's StableHLO. It serves as the `run` of `assert_conforms`."""

import jax
import numpy as np
from jax.extend.backend import get_backend, get_compile_options

from reference import print_stablehlo


def run_text(text, arguments):
    backend = get_backend("cpu")
    device = backend.devices()[0]
    executable = backend.compile_and_load(text, [device], get_compile_options(1, 1))
    with jax.enable_x64(True):
        results = executable.execute([jax.device_put(each, device) for each in arguments])
    return [np.asarray(each) for each in results]


def run_on_xla(module, arguments):
    return run_text(print_stablehlo(module), arguments)
