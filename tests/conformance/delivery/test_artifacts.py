"""What a PJRT plugin is sent of StableHLO."""

import numpy as np
import pytest

from conformance import Unsupported, parse_stablehlo
from conformance.delivery.artifacts import artifact_for, text_of
from reference import evaluate

# The op came with StableHLO 1.4.0.
TAN = "func.func @main(%x: tensor<f32>) -> tensor<f32> { %r = stablehlo.tan %x : tensor<f32> return %r : tensor<f32> }"


def test_an_artifact_has_the_plugins_version():
    artifact = artifact_for(TAN, "1.5.0")
    assert b"StableHLO_v1.5.0" in artifact[:32]
    assert "stablehlo.tan" in text_of(artifact)


def test_a_plugin_that_is_newer_than_jaxlib_gets_jaxlibs_version():
    assert b"StableHLO_v1." in artifact_for(TAN, "99.0.0")[:32]


def test_an_op_that_is_newer_than_the_plugin_is_unsupported():
    with pytest.raises(Unsupported, match=r"newer than the plugin's StableHLO 1\.3\.0.*tan"):
        artifact_for(TAN, "1.3.0")


def test_a_serialized_export_is_read():
    import jax

    exported = jax.export.export(jax.jit(lambda x: x * x))(np.zeros(2, "f4"))
    module = parse_stablehlo(exported.serialize())
    assert evaluate(module, [2, 3]).tolist() == [4, 9]
