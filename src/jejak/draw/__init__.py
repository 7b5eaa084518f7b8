"""One drawing each of a map, a graph, a board and a machine, for files, pages and notebooks."""
