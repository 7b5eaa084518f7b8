"""How the quest looks and sounds. All of its art is drawn here, from plain shapes."""
