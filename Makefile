# Only installs uv, so any recent version works. uv finds or downloads PYTHON_VERSION.
PYTHON ?= python3
# A value of uv's --torch-backend. Without an NVIDIA driver, `auto` would select the much larger
# XPU build for integrated Intel graphics.
TORCH_BACKEND ?= $(if $(shell command -v nvidia-smi 2>/dev/null),auto,cpu)

PYTHON_VERSION := $(shell cat .python-version)
UV_VERSION := 0.14.0
LOCAL_UV := $(if $(shell command -v uv 2>/dev/null),,.uv/bin/uv)
UV := $(or $(LOCAL_UV),uv)
# All paths are relative, so the checkout's path may contain spaces.
VENV := .venv
PEERS := $(VENV)/peers
BIN := $(VENV)/bin

.PHONY: demo test lint test-long docs bench install constraints

demo: install
	KOKKAI_HOME=kokkai-demo $(BIN)/kokkai demo

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

test-long: install
	$(BIN)/pytest -m long

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 2 dbt/models dbt/tests

docs: install
	$(BIN)/python docs/generate.py

# Needs a home of real minutes; see docs/performance.md. For instance: make bench ARGS=scoring
bench: install $(PEERS)/installed
	$(BIN)/python -m benchmarks.speed --peer-python $(PEERS)/bin/python $(ARGS)

# Pins the latest versions for all platforms. GPU libraries are omitted, because each build of
# torch pins its own.
constraints: | $(LOCAL_UV)
	pins=$$($(UV) pip compile pyproject.toml --extra dev --universal --python $(PYTHON_VERSION) \
		--quiet --no-header --no-annotate) && { \
		echo "# The tested versions, written by \`make constraints\`. pyproject.toml has the allowed ranges."; \
		echo "$$pins" | grep -Ev '^(cuda-|nvidia-|triton=)'; \
	} > constraints.txt

install: $(VENV)/installed

# Delete and rebuild an environment that is incomplete or has another Python version.
VENV_VERSION := $(shell test -f $(VENV)/installed && $(BIN)/python --version 2>/dev/null)
ifeq ($(filter $(PYTHON_VERSION).%,$(VENV_VERSION)),)
.PHONY: $(VENV)/pyvenv.cfg
endif
$(VENV)/pyvenv.cfg: | $(LOCAL_UV)
	rm -rf $(VENV)
	$(UV) venv --quiet --python $(PYTHON_VERSION) $(VENV)

# Expands to the --torch-backend option if PyTorch's index serves the pinned torch. Otherwise it is
# empty, and torch comes from the default index. Retries are off so that the check fails quickly.
TORCH_OPTION = $(shell echo torch | UV_HTTP_RETRIES=0 $(UV) pip compile - --no-deps --python $(VENV) \
	--constraints constraints.txt --torch-backend $(TORCH_BACKEND) >/dev/null 2>&1 \
	&& echo --torch-backend $(TORCH_BACKEND) \
	|| echo "torch for backend $(TORCH_BACKEND) is unavailable; using the default index." >&2)

# Without bytecode, every command compiles its imports again where PYTHONDONTWRITEBYTECODE is set.
$(VENV)/installed: $(VENV)/pyvenv.cfg pyproject.toml constraints.txt | $(LOCAL_UV)
	$(UV) pip install --python $(VENV) $(TORCH_OPTION) --constraints constraints.txt --compile-bytecode --editable ".[dev]"
	touch $@

# The ONNX and OpenVINO back ends of sentence-transformers need an older transformers than ours,
# and the OpenVINO export needs torch.jit.trace, which our torch no longer has.
$(PEERS)/installed: $(VENV)/installed | $(LOCAL_UV)
	rm -rf $(PEERS)
	$(UV) venv --quiet --python $(PYTHON_VERSION) $(PEERS)
	$(UV) pip install --python $(PEERS) $(TORCH_OPTION) "torch==2.13.*" \
		"sentence-transformers<6" "optimum-intel[openvino]" "optimum-onnx[onnxruntime]"
	touch $@

# pip's --target also works on an externally managed Python. It runs outside the checkout, where
# pyenv would fail if it lacks .python-version. Without pip, uv's own installer is used.
.uv/bin/uv:
	(cd / && $(PYTHON) -m pip install --quiet --upgrade --target "$$OLDPWD/.uv" uv==$(UV_VERSION)) \
		|| curl -fsSL https://astral.sh/uv/$(UV_VERSION)/install.sh | UV_UNMANAGED_INSTALL="$$PWD/$(@D)" sh
	@test -x $@ || { echo "Cannot install uv with pip or curl. Put uv on PATH and retry." >&2; exit 1; }
