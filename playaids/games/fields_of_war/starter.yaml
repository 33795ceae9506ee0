# A fleet for the Fields of War boarding rules. Change what you like, then run:
#   playaids build this-file.yaml
# The models here are examples: copy your own models' profiles from the core game.

game: fields-of-war
fleet: My Fleet
colour: teal              # a colour's name, or a code in quotes: "#1d6a66"
emblem: wheel             # anchor, skull, crown, star, wheel, trident, or a picture file

ships:
  - name: Kittiwake
    propulsion: masts     # masts, engines or organs
    ranged_weapons: 3     # each keeps one of her crew from boarding
    steering_power: 3     # the Power of the model at her helm
    crew:
      - {name: Sailor, count: 10, armour: 2, power: 3, courage: 6, move: 6}
      - {name: Mate, armour: 3, power: 4, courage: 8, move: 6, command_points: 2}
    passengers:           # optional; all of them may board
      - {name: Soldier, count: 4, armour: 4, power: 3, courage: 7, move: 4}
    notes: Anything here is printed on her tracker.

  - name: Puffin
    propulsion: engines
    ranged_weapons: 1
    steering_power: 3
    # copies: 2           # gives Puffin 1 and Puffin 2, each with her own deck
    crew:
      - {name: Sailor, count: 12, armour: 2, power: 3, courage: 6, move: 6}
