# The hijaiyah quest, repaired: the ten states of quest_as_published.yaml, doing what its story says.
#
# Facts   moving, running   the player holds a direction; and the run key
#         enemy             an enemy is after the player
#         at_box            the player stands at a box that can be opened
#         escaped           the player has shaken off the enemy
#         health
# Events  shoot, right_answer, wrong_answer
initial: LevelAwal
states:
  LevelAwal:                      # a level starts
    enter: start_level
    transitions:
      - {to: Diam, after: 1}
  Diam:                           # standing
    transitions:
      - {to: Musuh, when: enemy}
      - {to: Jalan, when: moving}
      - {to: Menembak, event: shoot}
  Jalan:                          # walking
    transitions:
      - {to: Musuh, when: enemy}
      - {to: Kotak, when: at_box}
      - {to: Diam, when: not moving}
      - {to: Menembak, event: shoot}
  Kotak:                          # the box opens
    enter: open_box
    transitions:
      - {to: Soal, after: 0.5}
  Soal:                           # its question waits for an answer
    enter: ask_question
    transitions:
      - {to: NextLevel, event: right_answer}
      - {to: Diam, event: wrong_answer}
  Menembak:                       # shooting
    enter: shoot
    transitions:
      - {to: Musuh, after: 0.3, when: enemy}
      - {to: Diam, after: 0.3}
  Lari:                           # running away
    transitions:
      - {to: NextLevel, when: escaped}
      - {to: Diam, when: not enemy}
      - {to: Musuh, when: not running}
      - {to: Menembak, event: shoot}
  Musuh:                          # facing an enemy
    transitions:
      - {to: Diam, when: not enemy}
      - {to: Lari, when: running}
      - {to: Menembak, event: shoot}
  NextLevel:
    enter: next_level
    transitions:
      - {to: LevelAwal, after: 1.5}
  GameOver:
    enter: game_over
    final: true
any:
  - {to: GameOver, when: health <= 0}
