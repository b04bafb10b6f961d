"""python -m tests.floors: pip constraints that hold what users install to its lowest version."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

if __name__ == "__main__":
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    extras = [project["optional-dependencies"][name] for name in ("sklearn", "meaning", "web")]
    for requirement in map(Requirement, sum(extras, project["dependencies"])):
        (floor,) = (s.version for s in requirement.specifier if s.operator in (">=", "~="))
        print(f"{requirement.name}=={floor}")
