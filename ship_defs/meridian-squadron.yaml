# An Advanced Quickfire squadron. The ships and the range bands are invented:
# take real ones from WTJ's ship lists and combat chart.
fleet: Meridian Squadron
game: quickfire
colour: "#1d5c63"
emblem: star

house_rules:
  ranges: {point_blank: 12, medium: 24, long: 48}

ships:
  - name: Resolute Star
    size: 5
    armour: {heavy: 9, light: 4}
    gunnery: {heavy: 10, light: 12}
    rof: {heavy: 3, light: 4}
    torpedoes: 2
    boat_guns: 3
    speed: 6
    repair_dice: 4
    open_barbettes: true
    notes: Flagship of the squadron.

  - name: Lord Protector
    size: 6
    armour: {heavy: 12, light: 6}
    gunnery: {heavy: 13, light: 14}
    rof: {heavy: 4, light: 4}
    torpedoes: 2
    warheads_landed: true
    boat_guns: 4
    speed: 7
    protected_waterline: true
    repair_dice: 5

  - name: Halcyon
    size: 4
    armour: {heavy: 5, light: 3}
    gunnery: {heavy: 6, light: 7}
    rof: {heavy: 3, light: 5}
    torpedoes: 2
    boat_guns: 3
    speed: 8
    repair_dice: 3

  - name: Petrel
    size: 2
    armour: {heavy: 1, light: 1/2}
    gunnery: {light: 4}
    rof: {light: 4}
    torpedoes: 1
    boat_guns: 2
    speed: 9
    repair_dice: 2

  - name: Wasp
    copies: 2
    size: 1
    armour: 1/2
    gunnery: BG
    torpedoes: 3
    boat_guns: 1
    speed: 12
    repair_dice: 1
