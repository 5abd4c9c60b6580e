# Watchtower

longbows:
  name: Longbows
  text: Reaches three tiles.
  price: 25
  ability: long_arrow
  next: [ballista, volleys]
  ornament: ornament_pennant
  icon: 0xF616 # arrow-expand

ballista:
  name: Ballista
  text: Slow, heavy bolts.
  price: 45
  ability: ballista
  next: [overcharge, bastion]
  ornament: ornament_gears
  icon: 0xF05E # arrow-up-bold

volleys:
  name: Volleys
  text: Shoots far more often.
  price: 40
  boost: {haste: 90}
  next: [overcharge, war_drums]
  ornament: ornament_spikes
  icon: 0xF13F # chevron-double-up

fire_arrows:
  name: Fire Arrows
  text: Sets its targets burning.
  price: 20
  ability: fire_arrow
  next: [pitch, beacon]
  ornament: ornament_brazier
  icon: 0xF238 # fire

pitch:
  name: Boiling Pitch
  text: Scorches every enemy beside it.
  price: 35
  aura: {effect: scorched, radius: 1}
  next: [bastion, living_stone]
  ornament: ornament_spikes
  icon: 0xF65B # pot-mix

beacon:
  name: Beacon
  text: Sees four tiles, and strikes harder.
  price: 35
  boost: {sight: 1, power: 30}
  next: [quickening, war_drums]
  ornament: ornament_lens
  icon: 0xF208 # eye

# Frost Spire

hailstorm:
  name: Hailstorm
  text: Chills a crowd.
  price: 35
  ability: hail
  next: [deep_cold, glacier]
  ornament: ornament_halo
  icon: 0xF592 # weather-hail

deep_cold:
  name: Deep Cold
  text: Enemies near it recover slowly between blows.
  price: 45
  aura: {effect: numbed, radius: 2}
  next: [quickening, bastion]
  ornament: ornament_crystals
  icon: 0xF50F # thermometer

glacier:
  name: Glacier
  text: Has 120 more health.
  price: 40
  boost: {health: 120}
  next: [living_stone, overcharge]
  ornament: ornament_shields
  icon: 0xF2F5 # image-filter-hdr

icicles:
  name: Icicles
  text: Reaches three tiles, and pierces.
  price: 40
  ability: icicle
  boost: {sight: 1}
  next: [lances, mirror_ice]
  ornament: ornament_crystals
  icon: 0xF598 # weather-snowy

lances:
  name: Ice Lances
  text: Strikes half as hard again.
  price: 50
  boost: {power: 50}
  next: [overcharge, quickening]
  ornament: ornament_spikes
  icon: 0xF390 # navigation

mirror_ice:
  name: Mirror Ice
  text: Friends near it resist all damage better.
  price: 45
  aura: {effect: guarded, radius: 2}
  next: [bastion, quickening]
  ornament: ornament_lens
  icon: 0xF1C8 # diamond

# Mortar

long_barrel:
  name: Long Barrel
  text: Reaches four tiles.
  price: 50
  ability: long_shell
  boost: {sight: 1}
  next: [heavy_shells, autoloader]
  ornament: ornament_lens
  icon: 0xF616 # arrow-expand

heavy_shells:
  name: Heavy Shells
  text: Strikes far harder.
  price: 65
  boost: {power: 60}
  next: [overcharge, bastion]
  ornament: ornament_spikes
  icon: 0xF5A1 # weight

autoloader:
  name: Autoloader
  text: Reloads in half the time.
  price: 65
  boost: {haste: 100}
  next: [overcharge, living_stone]
  ornament: ornament_gears
  icon: 0xF06A # autorenew

grapeshot:
  name: Grapeshot
  text: Quick iron shot, for what does not burn.
  price: 45
  ability: grapeshot
  next: [double_charge, redoubt]
  ornament: ornament_shields
  icon: 0xF0B5 # blur

double_charge:
  name: Double Charge
  text: Strikes half as hard again.
  price: 60
  boost: {power: 50}
  next: [quickening, bastion]
  ornament: ornament_brazier
  icon: 0xF13F # chevron-double-up

redoubt:
  name: Redoubt
  text: Has 140 more health.
  price: 50
  boost: {health: 140}
  next: [war_drums, living_stone]
  ornament: ornament_pennant
  icon: 0xF11A # castle

# Thorn Totem

spore_pods:
  name: Spore Pods
  text: Poisons a crowd.
  price: 25
  ability: spores
  next: [deathcap, thicket]
  ornament: ornament_halo
  icon: 0xF24A # flower

deathcap:
  name: Deathcap
  text: Its spores strike twice as hard.
  price: 40
  boost: {power: 100}
  next: [quickening, bastion]
  ornament: ornament_spikes
  icon: 0xF0A7 # biohazard

thicket:
  name: Thicket
  text: Its brambles reach three tiles.
  price: 35
  aura: {effect: snagged, radius: 3}
  next: [living_stone, overcharge]
  ornament: ornament_vines
  icon: 0xF405 # pine-tree

snares:
  name: Snares
  text: Roots enemies from three tiles away.
  price: 30
  ability: snare
  boost: {sight: 1}
  next: [ironbark, witchwood]
  ornament: ornament_vines
  icon: 0xF339 # link-variant

ironbark:
  name: Ironbark
  text: Has more health and armour.
  price: 35
  boost: {health: 60, armour: 20}
  next: [living_stone, overcharge]
  ornament: ornament_shields
  icon: 0xF531 # tree

witchwood:
  name: Witchwood
  text: Silences mages beside it, and no longer slows.
  price: 55
  aura: {effect: hunted, radius: 1, heroes_only: true}
  next: [bastion, quickening]
  ornament: ornament_crystals
  icon: 0xF3D2 # owl

# Shrine

aegis:
  name: Aegis
  text: Shields those that it heals.
  price: 30
  ability: aegis
  next: [fountain, citadel]
  ornament: ornament_shields
  icon: 0xF498 # shield

fountain:
  name: Fountain
  text: Every friend near it heals all the time.
  price: 45
  aura: {effect: blessed, radius: 2}
  next: [quickening, bastion]
  ornament: ornament_halo
  icon: 0xF58C # water

citadel:
  name: Citadel
  text: Friends near it resist all damage better.
  price: 45
  aura: {effect: guarded, radius: 2}
  next: [quickening, living_stone]
  ornament: ornament_pennant
  icon: 0xF11A # castle

wrath:
  name: Wrath
  text: Smites enemies, and heals no more.
  price: 35
  ability: smite
  next: [judgement, mercy]
  ornament: ornament_brazier
  icon: 0xF5A8 # white-balance-sunny

judgement:
  name: Judgement
  text: Strikes far harder.
  price: 50
  boost: {power: 60}
  next: [overcharge, quickening]
  ornament: ornament_spikes
  icon: 0xF29B # gavel

mercy:
  name: Mercy
  text: Friends near it heal all the time.
  price: 45
  aura: {effect: blessed, radius: 2}
  next: [overcharge, bastion]
  ornament: ornament_halo
  icon: 0xF2D1 # heart

# Storm Pylon

thunderhead:
  name: Thunderhead
  text: Strikes a crowd.
  price: 60
  ability: thunderclap
  next: [tempest, grounding]
  ornament: ornament_halo
  icon: 0xF593 # weather-lightning

tempest:
  name: Tempest
  text: Strikes far more often.
  price: 70
  boost: {haste: 80}
  next: [overcharge, bastion]
  ornament: ornament_gears
  icon: 0xF59D # weather-windy

grounding:
  name: Grounding
  text: Is no longer brittle.
  price: 50
  boost: {health: 90, armour: 15}
  next: [overcharge, living_stone]
  ornament: ornament_shields
  icon: 0xF031 # anchor

sky_rod:
  name: Sky Rod
  text: Sees and reaches four tiles.
  price: 65
  ability: sky_arc
  boost: {sight: 1}
  next: [dynamo, static]
  ornament: ornament_lens
  icon: 0xF43B # radio-tower

dynamo:
  name: Dynamo
  text: Strikes half as hard again.
  price: 70
  boost: {power: 50}
  next: [quickening, bastion]
  ornament: ornament_crystals
  icon: 0xF084 # battery-charging

static:
  name: Static
  text: Enemies near it recover slowly between blows.
  price: 55
  aura: {effect: numbed, radius: 2}
  next: [overcharge, living_stone]
  ornament: ornament_spikes
  icon: 0xF002 # access-point

# The last choice, which the trees share

overcharge:
  name: Overcharge
  text: Its blows, or its healing, are far stronger.
  price: 80
  boost: {power: 60}
  ornament: ornament_crown
  icon: 0xF241 # flash

quickening:
  name: Quickening
  text: It is ready far sooner.
  price: 75
  boost: {haste: 90}
  ornament: ornament_gears
  icon: 0xF152 # clock-fast

bastion:
  name: Bastion
  text: Has 150 more health.
  price: 65
  boost: {health: 150}
  ornament: ornament_shields
  icon: 0xF483 # security

living_stone:
  name: Living Stone
  text: Mends by itself, and resists all damage better.
  price: 65
  boost: {regeneration: 6, armour: 15}
  ornament: ornament_vines
  icon: 0xF5F6 # heart-pulse

war_drums:
  name: War Drums
  text: Friends near it strike harder and sooner.
  price: 70
  aura: {effect: rallied, radius: 2}
  ornament: ornament_pennant
  icon: 0xF0E6 # bullhorn
