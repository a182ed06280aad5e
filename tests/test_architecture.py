import ast
import re
import subprocess
import sys
import tomllib

import pytest

from bingo.paths import APP_ROOT, PACKAGE

# A module may import only from its own layer and those before it.
LAYERS = """
paths errors once arrays estimates phrases files published fields compiled runner games patterns
draws rooms outcomes cards simulation exact planning itadaki cardsets shuffles settings ui cli
""".split()  # noqa: SIM905
ENGINE = LAYERS[: LAYERS.index("ui")]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_go_one_way(layer):
    paths = [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]
    used = {name.split(".")[1] for p in paths for name in imports_of(p) if name[:6] == "bingo."}
    assert paths
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


def test_the_engine_and_the_command_load_without_the_dashboard():
    modules = ", ".join(f"bingo.{layer}" for layer in [*ENGINE, "cli"])
    code = f"import sys, {modules}; print({{'streamlit', 'plotly'}} & set(sys.modules))"
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=APP_ROOT
    )
    assert done.stdout.strip() == "set()", done.stderr


@pytest.mark.parametrize(
    "page", ["app.py", *sorted(f"pages/{p.name}" for p in APP_ROOT.glob("pages/*.py"))]
)
def test_every_page_starts_with_the_import_that_a_crowd_waits_for(page):
    own = (name for name in imports_of(APP_ROOT / page) if name.startswith("bingo"))
    assert next(own) == "bingo.ui.startup"


def test_that_import_loads_every_package_that_imports_its_own_modules():
    code = "import sys, bingo.ui.startup; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=APP_ROOT, text=True).split()
    packages = {
        ".".join(path.parent.relative_to(PACKAGE.parent).parts)
        for path in PACKAGE.rglob("__init__.py")
        if any(imports_of(path))
    }
    assert packages - set(loaded) == {"bingo.cli"}


def test_requirements_pin_every_dependency():
    project = tomllib.loads((APP_ROOT / "pyproject.toml").read_text())["project"]
    pinned = re.findall(r"^([\w-]+)==", (APP_ROOT / "requirements.txt").read_text(), re.MULTILINE)
    assert {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]} <= set(pinned)


def test_the_config_leaves_the_address_to_hosts_and_sends_no_statistics():
    config = tomllib.loads((APP_ROOT / ".streamlit" / "config.toml").read_text())
    assert "address" not in config["server"]
    assert config["browser"]["gatherUsageStats"] is False
