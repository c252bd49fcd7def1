"""What runs the entry points: Numba, or in a browser the same kernels as WebAssembly.

`call` runs one by name. `prepared` turns an argument that is passed again and again into the form
that `call` is quickest with. `packed_file` reads weights.
"""

import sys

if sys.platform == "emscripten":
    from tysiac.bots.kernels.backends.webassembly import call, packed_file, prepared
else:
    from tysiac.bots.kernels.backends.native import call, packed_file, prepared

__all__ = ["call", "packed_file", "prepared"]
