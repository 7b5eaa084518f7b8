"""What the Numba kernels share: decorators, raw memory, bit scans and queues."""
