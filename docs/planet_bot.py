#!/usr/bin/env python3
"""A Planet bot that builds gatherers round its pole, and then goes to burn the other team's plant.

    python3 docs/planet_bot.py build/muster-sim serve planet --players 2 --minutes 5
    python3 docs/planet_bot.py build/muster-bot --stdio --game planet --connect 127.0.0.1:27600

It fires at the nearest enemy in range, and gets past an obstacle by jumping sideways.
"""
import json
import math
import subprocess
import sys

RADIUS, EYE = 120, 1.6


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def scaled(v, length):
    return [x * length / math.hypot(*v) for x in v]


def point(place, height=0):
    """In metres from the planet's middle."""
    face, line, column = place >> 28, place >> 14 & 16383, place & 16383
    v = [-8191 if face % 2 else 8191, column - 8192, line - 8192]
    return scaled([v[(axis - face // 2) % 3] for axis in range(3)], RADIUS + height)


def middle(body):
    return point(body["face"] << 28 | body["line"] << 14 | body["column"], body["height"] / 64 + 1)


def angle(y, x):
    return round(math.atan2(y, x) * 65536 / math.tau)


class Robot:
    def __init__(self, start):
        self.seat, self.rules = start["seat"], start["rules"]
        self.teams = [seat["team"] for seat in start["setup"]["seats"]]
        self.deposits, self.built, self.hits, self.ordered = [], set(), 0, 0

    def face(self, own, goal):
        up = scaled(self.eye, 1)
        north = scaled([own["north_" + axis] for axis in "xyz"], 1)
        east = [north[i - 2] * up[i - 1] - north[i - 1] * up[i - 2] for i in range(3)]
        way = [to - at for to, at in zip(goal, self.eye)]
        ahead, right = dot(way, north), dot(way, east)
        heading = angle(right, ahead) % 65536
        return {"kind": "steer", "heading": heading, "aim": heading, "pitch": angle(dot(way, up), math.hypot(ahead, right))}

    def walk(self, own, goal):
        is_stuck = math.hypot(own["run_x"], own["run_y"], own["run_z"]) < 3000
        if is_stuck or own["ground"] is None:
            return {**self.face(own, goal), "ahead": 127, "right": 127, "buttons": ["rise"] * is_stuck}
        return {**self.face(own, goal), "ahead": 127, "buttons": ["sprint"]}

    def enemies(self, view):
        bodies = {row["entity"]: row for row in view["robots"] + view["vehicles"]}
        for row in view["entities"]:
            if self.teams[row["seat"]] != self.teams[self.seat] and row["unit"] != "highway":
                yield middle(bodies[row["id"]]) if row["id"] in bodies else point(row["place"], 1)

    def play(self, view):
        own = next((row for row in view["own_robots"] if row["seat"] == self.seat), None)
        if own is None:
            return []
        feet = [own[axis] / 65536 for axis in "xyz"]
        self.eye = scaled(feet, math.hypot(*feet) + EYE)
        self.deposits += [row["place"] for row in view["deposits"]]
        self.built |= {row["id"] for row in view["entities"] if row["seat"] == self.seat and row["unit"] == "gatherer"}
        self.hits += any(row["seat"] == self.seat and row["target"] for row in view["robots"])

        foe = min(self.enemies(view), key=lambda foe: math.dist(feet, foe), default=None)
        if foe and math.dist(feet, foe) < self.rules["robot"]["laser_range"] / 10 - 4:
            return [{**self.face(own, foe), "buttons": ["fire"]}]
        pole = [0, RADIUS if own["team"] == 0 else -RADIUS, 0]
        taken, power = {row["place"] for row in view["entities"]}, self.rules["units"]["plant"]["range"] / 10
        free = [place for place in self.deposits if place not in taken and math.dist(pole, point(place)) < power]
        if not free or view["treasuries"][0]["stock"][0] < self.rules["units"]["gatherer"]["cost"]["build"]:
            return [self.walk(own, foe or scaled(pole, -RADIUS))]
        place = min(free, key=lambda place: math.dist(feet, point(place)))
        if math.dist(feet, point(place)) > self.rules["robot"]["reach"] / 10 - 2:
            return [self.walk(own, point(place))]
        if view["tick"] < self.ordered + 30:
            return []
        self.ordered = view["tick"]
        return [self.face(own, point(place)), {"kind": "build", "unit": "gatherer", "place": place}]


def main():
    pipe = subprocess.PIPE
    with subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, text=True) as game:

        def send(**line):
            print(json.dumps(line), file=game.stdin, flush=True)

        send(type="reset", seed=1)
        for line in map(json.loads, game.stdout):
            if line["type"] == "start":
                robot = Robot(line)
            elif line["type"] == "view":
                send(type="step", ticks=4, commands=robot.play(line))
            elif line["type"] == "error":
                sys.exit(line["text"])
            elif line["type"] == "result":
                print(line["outcome"], "with", len(robot.built), "gatherers, and its beam on an enemy in", robot.hits, "views")
                break
    sys.exit(game.returncode)


if __name__ == "__main__":
    main()
