"""The project as others install and import it."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support.shorthand import reported

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "reference": {"numpy", "ml_dtypes"},
    "cases": {"reference", "numpy"},
    "reports": {"reference", "numpy", "jinja2", "markupsafe", "msgspec", "tabulate"},
}
# Reading a GraphDef needs its schema; evaluating one does not.
ALSO_IMPORTS = {"reference/graph/reader.py": {"google", "tensorboard"}, "reports/stored.py": {"_typeshed"}}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    imported = set()
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
                excused = ALSO_IMPORTS.get(path.relative_to(ROOT).as_posix(), set())
                imported |= {name.partition(".")[0] for name in names} - excused
    assert imported - sys.stdlib_module_names - {package} <= MAY_IMPORT[package]


def call(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.long)])
def test_an_install_outside_the_checkout_runs_the_main_job(tmp_path, source):
    copy, python = tmp_path / "copy", tmp_path / "env" / "bin" / "python"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "*.egg-info", "__pycache__", "build", "dist"))
    if source == "wheel":
        call(sys.executable, "-m", "build", "--outdir", tmp_path, cwd=copy)
        (requirement,) = tmp_path.glob("*.whl")
    else:
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
        for words in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
            call(*git, *words, cwd=copy)
        requirement = f"git+{copy.as_uri()}"
    call(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    call(python, "-m", "pip", "install", "--no-deps", requirement, cwd=tmp_path)
    shutil.rmtree(copy)
    # The dependencies are borrowed, to spare a second download of jaxlib. A .pth file does not load other .pth files.
    (site,) = tmp_path.glob("env/lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib") + os.linesep)
    assert call(python, "-c", "import reference; print(reference.__file__)", cwd=tmp_path).startswith(str(site))
    call(python.with_name("conformance"), "run", "--backend", "xla-cpu", "-k", "binary/power/s8", cwd=tmp_path)
    assert reported(tmp_path / "conformance-report")["special-values"]["status"] == "xfail"
    ids = call(python.with_name("conformance"), "list", cwd=tmp_path).split()
    assert {"layers/rope/f32/half-split", "library/jnp-isin/s32/vectors"} <= set(ids)
    shipped = "from reference.bounds.policy.shipped import shipped_profiles; print(*shipped_profiles())"
    assert "stablehlo" in call(python, "-c", shipped, cwd=tmp_path).split()
    assert "The gate holds" in (tmp_path / "conformance-report" / "index.html").read_text()
