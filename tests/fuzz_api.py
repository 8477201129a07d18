"""Run schemathesis against a server of our own: `python -m tests.fuzz_api`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.conftest import running_server
from tests.model_server import model_server

# Input that fits the schema can still be refused: it may hold no article, or two sources.
OPTIONS = "--exclude-checks positive_data_acceptance --max-examples 200 --seed 1"

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        model_server() as models,
        running_server(env={**os.environ, "GISTLIGHT_LLM_URL": models.url}) as server,
    ):
        description = f"http://127.0.0.1:{server.port}/v1/openapi.json"
        command = [Path(sys.executable).with_name("schemathesis"), "run", description]
        sys.exit(subprocess.run([*command, *OPTIONS.split()], cwd=scratch).returncode)
