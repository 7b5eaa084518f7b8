"""The picture of the maze game: a Panda3D scene drawn offscreen, under a pygame display."""
