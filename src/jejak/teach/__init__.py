"""A Trace as a table, tree, picture or page; answer checks; exercises."""
