#!/usr/bin/env python3
"""An Arena bot that takes the nearest land, mines first, and fights what comes near.

    python3 docs/bot.py build/muster-sim serve arena --minutes 5
    python3 docs/bot.py build/muster-bot --stdio --connect 127.0.0.1:27600 --players 2
"""
import json
import subprocess
import sys


class Bot:
    def __init__(self, start):
        self.seat, self.rules = start["seat"], start["rules"]
        self.board = start["setup"]["board"]
        teams = [seat["team"] for seat in start["setup"]["seats"]]
        self.friends = {seat for seat, team in enumerate(teams) if team == teams[self.seat]}
        self.tiles = {}
        self.tried = {}  # The tick in which each place was last asked for.
        self.busy_until = 0

    def distance(self, a, b):
        (row_a, column_a), (row_b, column_b) = divmod(a, self.board), divmod(b, self.board)
        q, r = (column_a - row_a // 2) - (column_b - row_b // 2), row_a - row_b
        return max(abs(q), abs(r), abs(q + r))

    def think(self, view):
        self.tiles.update((tile["place"], tile) for tile in view["tiles"])
        mage = next(mage for mage in view["mages"] if mage["seat"] == self.seat)
        me = next((e for e in view["entities"] if e["id"] == mage["entity"]), None)
        if me is None or me["order"] != "none" or view["tick"] < self.busy_until:
            return []
        self.busy_until = view["tick"] + 10  # Over a network, an order takes a moment to show.
        for other in view["entities"]:
            if other["seat"] not in self.friends and self.distance(me["place"], other["place"]) < 2:
                return [{"kind": "attack", "actor": me["id"], "target": other["id"]}]

        terrains = self.rules["terrains"]
        taken = {entity["place"] for entity in view["entities"]}
        wanted = [
            (self.distance(me["place"], place) - 2 * terrains[tile["terrain"]]["mine"], place)
            for place, tile in self.tiles.items()
            if terrains[tile["terrain"]]["capturable"]
            and tile["owner"] not in self.friends
            and place not in taken
            and view["tick"] > self.tried.get(place, -600) + 600
        ]
        if not wanted:
            return []
        place = min(wanted)[1]
        self.tried[place] = view["tick"]
        return [{"kind": "capture", "place": place}]


def main():
    pipe = subprocess.PIPE
    with subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, text=True) as game:

        def send(**line):
            print(json.dumps(line), file=game.stdin, flush=True)

        send(type="reset", seed=1)
        for line in map(json.loads, game.stdout):
            if line["type"] == "start":
                bot = Bot(line)
            elif line["type"] == "view":
                send(type="step", commands=bot.think(line))
            elif line["type"] == "error":
                sys.exit(line["text"])
            elif line["type"] == "result":
                own = line["seats"][line["seat"]]
                print(line["outcome"], "with", own["chart"][-1], "tiles")
                break
    sys.exit(game.returncode)


if __name__ == "__main__":
    main()
