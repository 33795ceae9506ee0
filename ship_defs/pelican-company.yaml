# Three ships for the Fields of War boarding rules. The ships and their models are invented.
game: fields-of-war
fleet: Pelican Company
colour: "#8a4b12"
emblem: wheel

ships:
  - name: Tin Pelican
    propulsion: masts
    ranged_weapons: 4
    steering_power: 3
    crew:
      - {name: Deckhand, count: 11, armour: 2, power: 3, courage: 6, move: 6}
      - {name: Captain, count: 1, armour: 3, power: 4, courage: 8, move: 6}
    passengers:
      - {name: Pikeman, count: 5, armour: 4, power: 3, courage: 7, move: 4}

  - name: Cinder Maid
    propulsion: engines
    ranged_weapons: 6
    steering_power: 4
    crew:
      - {name: Stoker, count: 12, armour: 3, power: 4, courage: 6, move: 5}
      - {name: Engineer, count: 1, armour: 3, power: 3, courage: 7, move: 5, command_points: 2}
    passengers:
      - {name: Iron Guard, count: 3, armour: 5, power: 5, courage: 9, move: 4}

  - name: Old Gullet
    propulsion: organs
    ranged_weapons: 1
    steering_power: 2
    crew:
      - {name: Reef Runner, count: 10, armour: 1, power: 2, courage: 5, move: 7}
    notes: A living ship. Her crew wear next to nothing, and jump gaps that others dare not.
