scenarios:
  lesson:
    name: First steps
    text: Learn to walk a round world, gather, build, and take an enemy outpost.
    kind: tutorial
    triggers:
      - {when: time, say: This is the north pole., goal: Walk to the beacon., mark: [45, 11], point_at: compass}
