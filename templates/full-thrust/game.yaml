# Full Thrust, for the human ships of Fleet Book 1. The rules are by Jon Tuffley, of Ground Zero
# Games. These aids are unofficial, and players need the rules. Distances are in inches.
format: 1
title: Full Thrust
credit: † is our ruling. Unofficial. You need the rules of Full Thrust, by Jon Tuffley of Ground Zero Games
colour: "#24507a"
emblem: star

tables:
  all_arcs: [F, FS, AS, A, AP, FP]
  threshold_rolls: {1: "6", 2: 5+, 3: 4+}     # a system is lost on this, when that row is gone
  beam_band: 12in
  torpedo_rolls: {6: 2+, 12: 3+, 18: 4+, 24: 5+, 30: "6"}
  submunition_dice: {6: 3, 12: 2, 18: 1}
  beam_damage:                                # by the target's screens, then by the die
    0: {4: 1, 5: 1, 6: 2}
    1: {4: 0, 5: 1, 6: 2}
    2: {4: 0, 5: 1, 6: 1}
  salvo_range: 24in
  salvo_attack: 6in
  adfc_range: 6in
  group_size: 6
  most_parties: 3
  pds_kills: {4: 1, 5: 1, 6: 2}               # by the die
  repair_rolls: {1: "6", 2: 5+, 3: 4+}        # by the number of parties

icons:
  symbol-adfc: symbols/adfc.svg
  symbol-drive: symbols/drive.svg
  symbol-fire-control: symbols/fire-control.svg
  symbol-ftl: symbols/ftl.svg
  symbol-hangar: symbols/hangar.svg
  symbol-hold: symbols/hold.svg
  symbol-magazine: symbols/magazine.svg
  symbol-pds: symbols/pds.svg
  symbol-salvo: symbols/salvo.svg
  symbol-screen: symbols/screen.svg
  symbol-submunition: symbols/submunition.svg
  symbol-torpedo: symbols/torpedo.svg

ship:
  type: {kind: text, help: "Her class, such as Frigate."}
  mass: {min: 1, max: 2000, help: Her whole mass.}
  hull: {min: 1, max: 1000, help: Her hull boxes.}
  thrust: {max: 20, help: Her main drive's rating.}
  armour: {default: 0, max: 500, help: Her armour boxes.}
  screens: {default: 0, max: 2, help: The level of her screens.}
  fire_controls: {default: 0, max: 100, help: Each allows one target.}
  adfc: {default: 0, max: 100, help: Area-defence fire controls.}
  pds: {default: 0, max: 100, help: Point-defence systems.}
  hangars: {default: 0, max: 100, help: Each holds one group of fighters.}
  salvos: {default: 0, max: 200, help: The salvos in her magazine.}
  holds: {default: 0, max: 2000, help: Her units of hold.}
  ftl: {kind: yes-no, default: yes, help: Whether she has an FTL drive.}
  merchant: {kind: yes-no, default: no, help: A merchant has fewer crew.}
  weapons: {list: weapon, help: Her weapons and their arcs.}
  damage: {default: 0, max: 1000, help: Hull boxes already lost.}

equipment:
  weapon:
    source: Fleet Book 1, ship design
    keys:
      arcs:
        choices: all_arcs
        several: yes
        help: "all, or a list of F, FS, AS, A, AP and FP."
    figures:
      class: 0
      once: no
      side: >                                 # where its symbol stands on the display
        ['port', 'centre', 'starboard'][1 + max(-1, min(1,
        ('FS' in weapon.arcs) + ('AS' in weapon.arcs) - ('FP' in weapon.arcs) - ('AP' in weapon.arcs)))]
      points: {formula: 3 * weapon.mass, source: "Fleet Book 1, ship design"}
    catalogue:
      class 1 beam: {family: beam, class: 1, mass: 1, arcs: =all_arcs}
      class 2 beam:
        family: beam
        class: 2
        mass: =3 if weapon.arcs == all_arcs else 2
      class 3 beam:
        family: beam
        class: 3
        mass: =4 + (count(weapon.arcs) - 1)
      class 4 beam:
        family: beam
        class: 4
        mass: =8 + 2 * (count(weapon.arcs) - 1)
      pulse torpedo:
        family: torpedo
        mass: =4 + (count(weapon.arcs) - 1)
      salvo launcher: {family: salvo, mass: 3, arcs: [F, FS, FP]}
      salvo rack: {family: salvo, mass: 4, once: yes, arcs: [F, FS, FP]}
      submunition pack: {family: submunition, mass: 1, once: yes, arcs: [F]}
    checks:
      - if: count(weapon.arcs) == 0
        error: has a {{ weapon.name }} with no arc
        hint: 'Give its arcs, as in "arcs: [FP, F, FS]" or "arcs: all".'
      - if: weapon.class == 1 and weapon.arcs and weapon.arcs != all_arcs
        warning: has a class 1 beam with only some arcs
        hint: It covers all six for the same mass.
        at: arcs
      - if: weapon.class == 2 and 0 < count(weapon.arcs) < 6 and not (count(weapon.arcs) == 3 and adjacent(weapon.arcs, all_arcs))
        error: has a class 2 beam with the arcs {{ weapon.arcs }}
        hint: Give it three adjacent arcs, such as [FP, F, FS], or all.
        at: arcs
      - if: weapon.family == 'torpedo' and not (count(weapon.arcs) <= 3 and adjacent(weapon.arcs, all_arcs))
        error: has a pulse torpedo with the arcs {{ weapon.arcs }}
        hint: Give it at most three adjacent arcs.
        at: arcs

figures:
  drive_mass:
    formula: max(1, round(mass * thrust * 5 / 100)) if thrust else 0
    source: &design Fleet Book 1, ship design
  ftl_mass:
    formula: max(1, round(mass * 10 / 100)) if ftl else 0
    source: *design
  screen_mass:
    formula: max(3 * screens, round(mass * screens * 5 / 100))
    source: *design
  least_hull:
    formula: max(1, round(mass * 10 / 100))
    source: *design
  mass_used:
    formula: >
      hull + armour + drive_mass + ftl_mass + screen_mass + fire_controls + 2 * adfc + pds
      + 9 * hangars + 2 * salvos + holds + sum(weapons.mass)
    source: *design
  points:
    formula: >
      mass + 2 * (hull + armour + drive_mass + ftl_mass) + 3 * screen_mass + 4 * fire_controls
      + 8 * adfc + 3 * pds + 27 * hangars + 6 * salvos + sum(weapons.points)
    source: *design
  hull_rows:
    formula: split(hull, 4)
    source: Fleet Book 1, damage track
  crew_factors:
    formula: round_up(mass / (50 if merchant else 20))
    source: &crew Fleet Book 1, crew factors
  crew_step:
    formula: >-
      round_up(hull / crew_factors) if round_up(hull / crew_factors) * (crew_factors - 1) < hull
      else max(1, round_down(hull / crew_factors))
    source: *crew
  crew_boxes:
    formula: numbers(crew_step, min(hull - 1, crew_step * (crew_factors - 1)), crew_step) + [hull]
    source: *crew

checks:
  - if: mass_used > mass
    error: uses {{ mass_used }} mass, but has only {{ mass }}
    hint: Take off {{ mass_used - mass }} mass, or make her larger. playaids show --explain gives the sum.
  - if: mass_used < mass
    warning: uses only {{ mass_used }} of her {{ mass }} mass
    hint: She has room for {{ mass - mass_used }} more.
  - if: hull < least_hull
    error: has {{ hull }} hull, which is under 10% of her mass
    hint: Give her at least {{ least_hull }}.
  - if: damage > hull
    error: has lost {{ damage }} hull boxes, but has only {{ hull }}
    hint: Give {{ hull }} or fewer.
  - if: salvos and not where(weapons, name='salvo launcher')
    warning: has salvos, but no salvo launcher
    hint: A salvo rack holds its own.
  - if: where(weapons, name='salvo launcher') and not salvos
    warning: has a salvo launcher, but no salvos
    hint: Give her magazine some, under "salvos".

tracker:
  # The other layouts are in layouts/. A small ship takes a third or a half of the page's width.
  with:
    is_large: &large =mass > 80 or hull > 32 or armour > 12 or hangars or count(weapons) > 6
    is_small: =mass <= 16 and count(weapons) <= 3 and not is_large
    is_long: =hull > 48 or armour > 30        # her hull needs the whole width
    is_crowded: =2 * count(weapons) + 3 * hangars + fire_controls + adfc + pds + salvos > (40 if is_card else 80)
    has_holds: =holds > 0
    is_blank: =not ships
  size: ="full" if is_large else "third" if is_small else "half"
  border: ink 0.9pt
  gap: 4pt
  subtitle: >
    {% if type %}{{ type }} · {% endif %}{% if merchant %}merchant · {% endif %}mass {{ mass }} · {{ points }} points
  stats:
    - {title: Thrust, text: =thrust, if: *large}
    - {title: To turn†, text: =round_down(thrust / 2), if: *large}
    - {title: Screens, text: =screens or '–', if: *large}
    - {title: Parties, text: =crew_factors, if: *large}
    - {title: Mass, text: =mass, if: not ships}
    - {title: Points, text: =points, if: not ships}
  parts:
    # A display on a tint cannot continue on another card or page, so a crowded one has none.
    - {use: display, defaults: &blank {is_small: no, is_long: no, is_crowded: no}, if: is_crowded or (is_narrow and cramped)}
    - {use: panel, defaults: *blank, if: is_narrow and not (is_crowded or cramped)}
    - beside:
        - {use: panel, defaults: *blank, if: not (is_narrow or is_crowded), width: "='57%' if is_long else ''"}
        - gap: 4pt
          parts:
            - {use: hull, defaults: *blank, if: not is_long, together: yes}
            - {use: hull, defaults: *blank, if: is_long and is_narrow}
            - {use: dice, if: not is_blank}
            - {use: dice, if: is_blank and not is_narrow, with: {weapons: =catalogue.weapon}}
            - if: not (cramped or is_narrow)
              size: 8pt
              text: >
                {% if 'beam' in weapons.family %}
                **Each beam die** does {{ beam_damage[0][4] }} on a 4 or 5, and {{ beam_damage[0][6] }} on a 6.
                A target's screens stop a 4; at level 2, a 6 does only {{ beam_damage[2][6] }}.
                {% endif %}
                {% if 'torpedo' in weapons.family %}**A torpedo** does D6, past screens.{% endif %}
    - {use: hull, defaults: *blank, if: is_long and not is_narrow}
    - {use: orders, defaults: *blank, if: is_small and not is_card}
    - {log: &log [Order, Course, Velocity], turns: 12, defaults: *blank, if: not (is_small or is_card)}
    - {log: *log, turns: 8, if: is_card and not cramped}

roster:
  Type: =type
  Mass: =mass
  Thrust: =thrust
  Hull: =hull - damage
  Armour: =armour
  Screens: =screens
  Points: =points

cards:
  - each: weapon
    if: weapon.family == 'beam'
    layout: beam-card
    title: "{{ weapon.name | capitalize }}"
    kind: Weapon
    icon: beam
  - each: weapon
    if: weapon.family != 'beam'
    layout: "{{ weapon.family }}-card"
    title: "{{ weapon.name | capitalize }}"
    kind: Weapon
    icon: symbol-{{ weapon.family }}
  - {if: not ships or sum(ships.pds), layout: defence-card, title: Point defence, kind: System, icon: symbol-pds}
  - {layout: threshold-card, title: Thresholds, kind: Damage, icon: burst}

counters:
  - each: ship
    label: =name
    icon: starship
    shape: hex
    size: 25mm
  - label: Salvo
    icon: missiles
    shape: round
    numbered: yes
    count: count(where(ships.weapons, family='salvo')) if ships else 8
  - each: [ship, "group in numbers(1, hangars)"]
    label: Fighters {{ group }}
    values: ["No. {{ number }}"]
    icon: fighters
    style: tint
  - if: not ships
    label: Fighters
    icon: fighters
    style: tint
    numbered: yes
    count: 8

overlays:
  - dial: Arcs
    diameter: 3.5
    points: =all_arcs
    sectors: yes
    text: Point F dead ahead.
  - dial: Course
    diameter: 3.5
    points: 12
    text: Keep 12 towards the same table edge.
  - arc: One arc
    angle: 60
    radius: 3.5
  - ruler: Beams and salvos
    text: A beam rolls dice equal to its class.
    bands: >
      {% set longest = max(2, ships.weapons.class) if ships else 4 %}
      All dice: {{ beam_band }};
      {% for lost in numbers(1, longest - 1) %}
      {{ lost }} fewer: {{ (lost + 1) * beam_band }};
      {% endfor %}
  - if: not ships or where(ships.weapons, family='torpedo')
    ruler: Pulse torpedo
    bands: >
      {% for reach, roll in torpedo_rolls.items() %}Hits on {{ roll }}: {{ reach }}; {% endfor %}

examples:
  - ship: {name: Lantern, mass: 64, hull: 19, thrust: 4, screens: 1, fire_controls: 2, pds: 3, holds: 18}
    expect:
      mass_used: 64
      points: 166
      hull_rows: [5, 5, 5, 4]
      crew_factors: 4
      crew_boxes: [5, 10, 15, 19]
  - ship:
      name: Thistle
      mass: 20
      hull: 6
      thrust: 5
      fire_controls: 1
      weapons: [{weapon: class 3 beam, arcs: [FP, F, FS]}]
    expect: {mass_used: 20, points: 68, hull_rows: [2, 2, 1, 1]}
  - ship: {name: Eggshell, mass: 50, hull: 4, thrust: 2}
    refused: yes
