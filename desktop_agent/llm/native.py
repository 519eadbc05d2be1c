"""llama.cpp's C interface, made quiet. Only child processes import this."""

import ctypes
from typing import Any

import llama_cpp

# The binding declares pointers as NewTypes of int and arrays as pointers, so its annotations reject correct calls.
llama: Any = llama_cpp

_ERROR = 4  # GGML_LOG_LEVEL_ERROR in ggml.h
_errors: list[str] = []


def _keep_errors(level: int, text: bytes, _: ctypes.c_void_p) -> None:
    if level == _ERROR and len(_errors) < 8:
        _errors.append(text.decode(errors="replace").strip())


def last_error() -> str:
    """Why the latest call failed. The first line logged is the cause; the rest repeat it on the way up."""
    cause = _errors[0] if _errors else "llama.cpp gave no reason"
    forget_errors()
    return cause


def forget_errors() -> None:
    _errors.clear()


_log = llama.llama_log_callback(_keep_errors)  # Native code holds this address, so the object must stay alive.
llama.llama_log_set(_log, None)
llama.llama_backend_init()
