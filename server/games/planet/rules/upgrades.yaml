# For the building that sells them.
plant_range: {name: Range, text: Its power reaches further., stat: range, gain: 15, cost: {build: 20, upgrade: 40}, icon: 0xf002}
plant_output: {name: Output, text: It trickles more of each resource., stat: performance, gain: 34, cost: {upgrade: 40}, icon: 0xf241}
plant_life: {name: Life, text: It takes longer to destroy., stat: sturdiness, gain: 20, cost: {build: 30, upgrade: 30}, icon: 0xf498}
gatherer_yield: {name: Yield, text: It gathers faster., stat: performance, gain: 20, cost: {upgrade: 20}, icon: 0xf241}
gatherer_life: {name: Life, text: It takes longer to destroy., stat: sturdiness, gain: 40, cost: {build: 5, upgrade: 10}, icon: 0xf498}
shooter_range: {name: Range, text: It strikes from further off., stat: range, gain: 5, cost: {attack: 10, upgrade: 20}, icon: 0xf002}
shooter_drain: {name: Drain, text: It drains life faster., stat: performance, gain: 15, cost: {attack: 20, upgrade: 20}, icon: 0xf241}
shooter_life: {name: Life, text: It takes longer to destroy., stat: sturdiness, gain: 25, cost: {build: 10, upgrade: 15}, icon: 0xf498}
healer_range: {name: Range, text: It heals from further off., stat: range, gain: 20, cost: {upgrade: 15}, icon: 0xf002}
healer_care: {name: Care, text: It heals faster., stat: performance, gain: 25, cost: {upgrade: 20}, icon: 0xf241}
healer_life: {name: Life, text: It takes longer to destroy., stat: sturdiness, gain: 40, cost: {build: 5, upgrade: 10}, icon: 0xf498}
highway_range: {name: Range, text: This tile works from further off., stat: range, gain: 30, cost: {upgrade: 2}, icon: 0xf002}
highway_charge: {name: Recharge, text: This tile restores stamina faster., stat: performance, gain: 50, cost: {upgrade: 2}, icon: 0xf241}
highway_life: {name: Life, text: This tile takes longer to destroy., stat: sturdiness, gain: 100, cost: {upgrade: 1}, icon: 0xf498}

# For the robot that buys them, until it dies.
life: {name: Armour, text: You have more life., stat: life, gain: 20, cost: {build: 2, upgrade: 2}, icon: 0xf2d1}
regeneration: {name: Self-repair, text: Your life comes back faster., stat: regeneration, gain: 25, cost: {upgrade: 2}, icon: 0xf5f6}
stamina: {name: Battery, text: You have more stamina., stat: stamina, gain: 30, cost: {upgrade: 2}, icon: 0xf079}
recovery: {name: Dynamo, text: Your stamina comes back faster., stat: recovery, gain: 30, cost: {upgrade: 2}, icon: 0xf084}
laser_power: {name: Laser power, text: Your laser burns faster., stat: laser_power, gain: 20, cost: {attack: 3, upgrade: 2}, icon: 0xf238}
laser_range: {name: Laser range, text: Your laser reaches further., stat: laser_range, gain: 5, cost: {upgrade: 3}, icon: 0xf1a3}
thrift: {name: Thrift, text: Your laser burns for longer on the same fuel., stat: thrift, gain: 20, cost: {upgrade: 3}, icon: 0xf32a}
reach: {name: Long arm, text: You build and buy from further off., stat: reach, gain: 10, cost: {upgrade: 2}, icon: 0xf46d}
