"""Benchmarks. Run each as a module, on a quiet machine: see docs/performance.md."""
