# The source gives no crew_required, and no range or activation for an engine: these are our own.
fleet: Salt Ravens
game: flagrant-coasts
colour: "#17636b"
emblem: trident

ships:
  - name: Grey Heron
    melee: {board: 4, ram: 6, ram_hit: 5}
    move: {activate: 5, row: 9, sail: 14}
    fighting_strength: 7
    toughness: 2
    traits: [beachable]
    crew_required: 3
    crew: [marines_large, footmen, skirmishers_small]
    artillery: [{type: ballista, range: 18, activate: 6}]

  - name: Bronze Tooth
    profile: noos galley
    crew_required: 2
    crew: [armoured_footmen, skirmishers_large]
    artillery: [{type: catapult, range: 24, activate: 7}]

  - name: Wave Cutter
    profile: karvi
    crew_required: 2
    crew: [marines_small, footmen]
    notes: The Captain sails with her Marines.

  - name: Driftwood
    profile: raft
    crew_required: 1
    crew: [skirmishers_small]
