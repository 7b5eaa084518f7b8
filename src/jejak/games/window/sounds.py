"""The sounds that the games share. The tunes keep to five notes, like a gamelan's."""

from jejak.games.window.synth import Note, melody

CLICK = (Note(900, 0.04, "triangle", 0.2),)
SLIDE = (Note(700, 0.09, "noise", 0.18, slide_to=300), Note(190, 0.07, "sine", 0.35, at=0.05))
STEP = (Note(420, 0.08, "noise", 0.3, slide_to=160),)
JUMP = (Note(260, 0.16, "triangle", 0.3, slide_to=560),)
SHOOT = (Note(980, 0.14, "square", 0.2, slide_to=180), Note(3000, 0.06, "noise", 0.2))
HIT = (Note(1400, 0.12, "noise", 0.4, slide_to=200), Note(150, 0.12, "sine", 0.5, slide_to=70))
HURT = (Note(320, 0.3, "square", 0.3, slide_to=80), Note(900, 0.15, "noise", 0.25))
ALERT = melody(14, 19, step=0.06, wave="square", volume=0.18)
PICKUP = melody(16, 21, step=0.05)
RIGHT = melody(12, 16, 19, step=0.07)
WRONG = melody(-3, -8, step=0.11, wave="triangle")
LEVEL = melody(7, 9, 12, 14, 16, 19, step=0.08)
WIN = (*melody(12, 14, 16, 19, 16, 19, 21, 24, step=0.13), Note(131, 1.6, "bell", 0.5, at=0.91))
LOSE = (*melody(9, 7, 4, 2, step=0.2), Note(98, 1.6, "bell", 0.55, at=0.8))
