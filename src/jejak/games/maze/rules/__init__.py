"""The rules of the maze game. They need no screen: a seed and a list of controls decide a run."""
