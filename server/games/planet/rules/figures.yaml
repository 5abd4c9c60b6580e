robot: {parts: [{from: [0, 0, 0], to: [0, 100, 0], width: 40, finish: team}]}
plant: {parts: [{from: [0, 0, 0], to: [0, 100, 0], width: 40, finish: team}]}
gatherer: {parts: [{from: [0, 0, 0], to: [0, 100, 0], width: 40, finish: team}]}
shooter: {parts: [{from: [0, 0, 0], to: [0, 100, 0], width: 40, finish: team}]}
healer: {parts: [{from: [0, 0, 0], to: [0, 100, 0], width: 40, finish: team}]}
highway: {parts: [{from: [0, 0, 0], to: [0, 100, 0], width: 40, finish: team}]}
rover: {parts: [{from: [0, 0, 0], to: [0, 100, 0], width: 40, finish: team}]}
