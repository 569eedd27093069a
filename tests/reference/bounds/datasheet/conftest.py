"""Profiles written in a test."""

import itertools

import pytest


@pytest.fixture
def profile(tmp_path):
    """A function from a profile's text, without its version, to its file."""
    numbers = itertools.count()

    def written(text):
        path = tmp_path / f"profile{next(numbers)}.toml"
        path.write_text(f"version = 1\n{text}\n")
        return path

    return written
