"""The quest without a screen: it runs from a seed and the player's inputs."""
