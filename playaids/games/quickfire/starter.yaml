# A fleet for Advanced Quickfire. Change what you like, then run:
#   playaids build this-file.yaml
# These ships are invented: copy yours from WTJ's ship lists. A # starts a comment.

fleet: My Squadron
game: quickfire
colour: navy                  # a colour's name, or a code in quotes: "#a4232b"
emblem: anchor                # anchor, skull, crown, star, wheel, trident, or a picture file

ships:
  - name: Steadfast
    size: 5
    armour: {heavy: 9, light: 4}
    gunnery: {heavy: 10, light: 12}
    rof: {heavy: 3, light: 4}
    speed: 6                  # inches at full speed, or a list of all 8 boxes
    torpedoes: 2
    boat_guns: 3              # dice
    repair_dice: 4
    notes: Anything here is printed on her tracker.
    # open_barbettes: true    # rule 303
    # warheads_landed: true   # rule 304
    # protected_waterline: true

  - name: Dart
    copies: 2                 # gives Dart 1 and Dart 2
    size: 1
    armour: 1/2               # unarmoured
    gunnery: BG               # boat guns only
    speed: 10
    torpedoes: 2
    boat_guns: 1
    repair_dice: 1

# house_rules:
#   cable: 1                  # inches; 1 at Small scale
#   ranges: {point_blank: 12, medium: 24, long: 48}   # made up: take yours from WTJ's chart
#   range_guessing: a         # rule 301: a, b or none
#   split_light: true         # rule 302
#   boat_gun_attack: true     # rule 305
#   torpedo_list: true        # rule 501
#   fast_sinking: true        # rule 502
