"""The built-in families that are TensorFlow graphs."""
