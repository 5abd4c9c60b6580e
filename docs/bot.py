#!/usr/bin/env python3
"""An Arena bot that takes the nearest land, explores, and fights what comes near.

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
        self.retry_tick = {}  # By place, so that one out of reach is not asked for over and over.
        self.busy_until = 0

    def distance(self, a, b):
        (row_a, column_a), (row_b, column_b) = divmod(a, self.board), divmod(b, self.board)
        q, r = (column_a - row_a // 2) - (column_b - row_b // 2), row_a - row_b
        return max(abs(q), abs(r), abs(q + r))

    def explored_near(self, place):
        return sum(self.distance(place, other) <= 2 for other in self.tiles)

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
        free = [
            place
            for place, tile in self.tiles.items()
            if terrains[tile["terrain"]]["capturable"]
            and place not in taken
            and view["tick"] >= self.retry_tick.get(place, 0)
        ]
        wanted = [place for place in free if self.tiles[place]["owner"] not in self.friends]
        if wanted:
            place = min(wanted, key=lambda place: self.distance(me["place"], place))
            command = {"kind": "capture", "place": place}
        elif free:
            place = min(free, key=self.explored_near)
            command = {"kind": "move", "actor": me["id"], "place": place}
        else:
            return []
        self.retry_tick[place] = view["tick"] + 600
        return [command]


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
