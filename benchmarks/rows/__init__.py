"""One module of rows for each system. Each offers `JOBS`, a list of `Job`."""
