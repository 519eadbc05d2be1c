"""The baseline's process: llama-cpp-python's high-level class and nothing of ours. One JSON request on each line."""

import json
import sys

import llama_cpp


def main() -> None:
    file, context, threads = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    model = llama_cpp.Llama(file, n_ctx=context, n_threads=threads, n_threads_batch=threads, verbose=False)
    print(llama_cpp.llama_print_system_info().decode().strip(), flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        llama_cpp.llama_set_n_threads(model.ctx, *request.pop("threads"))
        print(json.dumps(model.create_chat_completion(**request)), flush=True)


if __name__ == "__main__":
    main()
