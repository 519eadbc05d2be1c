"""Does chores on your desktop from plain words. The public surface is the command line: see docs/commands.md."""

import os

# onnxruntime reads this as it loads; turning telemetry off afterwards can come after the first upload.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# NumPy's idle threads spin for 2 to this power of cycles. At its own 28 they hold a core as the model begins.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
