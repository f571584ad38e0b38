"""Print each requirement of kbtools and its users' extras at its lower bound, for `make lowest`."""

import tomllib
from pathlib import Path

_FOR_DEVELOPERS = ("bench", "dev")

if __name__ == "__main__":
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    wanted = (each for name in extras if name not in _FOR_DEVELOPERS for each in extras[name])
    for requirement in (*project["dependencies"], *wanted):
        if ">=" not in requirement and "==" not in requirement:
            raise SystemExit(f"pyproject.toml: {requirement} has no lower bound. Give it one.")
        print(requirement.replace(">=", "=="))
