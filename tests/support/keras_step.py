"""Run as a script: exports a Keras training step as step.pb, and saves what TensorFlow makes of it in steps.npz."""

from pathlib import Path

import keras
import numpy as np
import tensorflow as tf

STEPS = 3

keras.utils.set_random_seed(0)
model = keras.Sequential(
    [
        keras.Input((8, 8, 3)),
        # Batch norm cancels a bias, whose gradient would then be rounding noise, which Adam scales up.
        keras.layers.Conv2D(4, 3, padding="same", use_bias=False),
        keras.layers.BatchNormalization(momentum=0.9),
        keras.layers.ReLU(),
        keras.layers.MaxPooling2D(2),
        keras.layers.Conv2D(5, 2, activation="tanh"),
        keras.layers.AveragePooling2D(2, strides=1),
        keras.layers.Flatten(),
        keras.layers.Dense(3),
    ]
)
optimizer = keras.optimizers.Adam(0.01)
optimizer.build(model.trainable_variables)
variables = {each.path: each.value for each in (*model.variables, *optimizer.variables)}


@tf.function(input_signature=[tf.TensorSpec((6, 8, 8, 3), name="in0"), tf.TensorSpec([6], tf.int32, name="in1")])
def step(images, labels):
    with tf.GradientTape() as tape:
        loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)(labels, model(images, training=True))
    optimizer.apply(tape.gradient(loss, model.trainable_variables), model.trainable_variables)
    return tf.identity(loss, name="out0")


# A traced function takes each variable's handle as a placeholder.
traced = step.get_concrete_function().graph
graph = traced.as_graph_def()
nodes = {node.name: node for node in graph.node}
for handle, placeholder in traced.captures:
    name, node = next(name for name, each in variables.items() if each.handle is handle), nodes[placeholder.op.name]
    node.op = "VarHandleOp"
    node.attr["dtype"].type, node.attr["shared_name"].s = variables[name].dtype.as_datatype_enum, name.encode()
Path("step.pb").write_bytes(graph.SerializeToString())

random = np.random.default_rng(0)
saved = {
    "images": random.normal(size=(STEPS, 6, 8, 8, 3)).astype("f4"),
    "labels": random.integers(0, 3, (STEPS, 6), "i4"),
}
saved |= {f"before {name}": each.numpy() for name, each in variables.items()}
saved["losses"] = [step(*batch).numpy() for batch in zip(saved["images"], saved["labels"], strict=True)]
np.savez("steps.npz", **saved, **{f"after {name}": each.numpy() for name, each in variables.items()})
