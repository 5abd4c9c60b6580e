hermit: {name: Hermit, level: 5, figure: mage_hermit}
witch: {name: Witch, level: 9, figure: mage_witch}
warlock: {name: Warlock, level: 13, figure: mage_warlock}
archmage: {name: Archmage, level: 18, figure: mage_archmage}
