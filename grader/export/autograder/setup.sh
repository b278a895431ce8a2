#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
source_dir=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$source_dir")

if ! python3 -m pip --version >/dev/null 2>&1; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3-pip
fi

# Ubuntu 22.04's own Python is too old. uv fetches the version that this zip was exported with.
python3 -m pip install --quiet --target "$root/uv" uv
export UV_PYTHON_INSTALL_DIR="$root/python"
"$root/uv/bin/uv" venv --python "$(cat "$source_dir/python-version")" "$root/venv"
wheels=("$source_dir"/wheel/*.whl)
"$root/uv/bin/uv" pip install --python "$root/venv" --no-cache --compile-bytecode "${wheels[0]}[course]"
