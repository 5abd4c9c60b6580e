"""Plays through `muster-bot --stdio`, given as the arguments, slowly and with mistakes."""
import json
import subprocess
import sys
import time

PAUSE_S = 3  # Longer than a link may go without frames.
game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(text):
    game.stdin.write(text + b"\r\n")
    game.stdin.flush()


def receive(kind):
    """The next line that is not a view, unless a view is wanted."""
    for line in map(json.loads, game.stdout):
        if line["type"] != "view" or kind == "view":
            assert line["type"] == kind, line
            return line
    raise EOFError(kind)


assert "goblin" in receive("start")["rules"]["units"]

# Views do not queue up behind the one that is waiting to be read.
first = receive("view")
time.sleep(PAUSE_S)
ticks = [first["tick"]] + [receive("view")["tick"] for _ in range(3)]
assert ticks == sorted(set(ticks)) and ticks[-1] > ticks[0] + 200, ticks

send(b"\xef\xbb\xbf")
send(b"capture 5")
assert receive("error")["line"] == 2
send(b"x" * 300_000)
assert "at most" in receive("error")["text"]

# A refusal names its command.
places = list(range(5000, 5016))
send(b"\n".join(b'{"kind":"capture","place":%d}' % place for place in places))
refusals = [receive("refused") for _ in places]
assert sorted(refusal["command"]["place"] for refusal in refusals) == places
assert {refusal["reason"] for refusal in refusals} == {"off_board"}

game.stdin.close()
summary = receive("summary")
assert summary["commands_refused"] == summary["commands_sent"] > 0, summary
assert summary["rejoins"] == 0 and game.wait() == 0

# A program that steps is sent one view for each step, and it is the newest.
game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
send(b'{"type":"step"}')
receive("start")
first = receive("view")
time.sleep(PAUSE_S)
send(b'{"type":"step"}')
assert receive("view")["tick"] > first["tick"] + 200
game.stdin.close()
assert [json.loads(line)["type"] for line in game.stdout] == ["summary"] and game.wait() == 0

# A program that stops reading for good ends the run too.
game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
receive("start")
time.sleep(0.5)
game.stdout.close()
assert game.wait(timeout=30) == 0
