"""A real Ollama of our own, on a free port, with the small model that `make test-llm` fetches."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / ".cache" / "llm"
MODEL = "smollm2-test"
# With more threads than idle cores, generation is many times slower than with one.
_MODELFILE = '''FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
'''


@contextmanager
def running_ollama():
    """Yields the address to use as GISTLIGHT_LLM_URL."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    own = {"HOME": str(FOLDER), "OLLAMA_MODELS": str(FOLDER / "imported"), "OLLAMA_NO_CLOUD": "1"}
    with (FOLDER / "log").open("w") as log:
        settings = {"env": {**os.environ, **own, "OLLAMA_HOST": host}, "stdout": log, "stderr": log}
        ollama = FOLDER / "env" / "bin" / "ollama"

        def succeeds(*words):
            return (
                subprocess.run([ollama, *words], cwd=FOLDER / "model", **settings).returncode == 0
            )

        with subprocess.Popen([ollama, "serve"], **settings) as server:
            try:
                _wait_for(host)
                if not succeeds("show", MODEL):
                    (FOLDER / "model" / "Modelfile").write_text(_MODELFILE)
                    assert succeeds("create", MODEL, "--quantize", "q8_0"), f"See {log.name}."
                yield f"http://{host}/v1"
            finally:
                server.terminate()


def _wait_for(host):
    for _ in range(300):
        with suppress(OSError), socket.create_connection(host.split(":")):
            return
        time.sleep(0.2)
    raise TimeoutError(f"Ollama did not start. See {FOLDER / 'log'}.")


if __name__ == "__main__":
    with running_ollama() as url, suppress(KeyboardInterrupt):
        print(f"export GISTLIGHT_LLM_URL={url}  # Ctrl-C stops the server.", flush=True)
        time.sleep(86_400)
