muster-bot(1)

# NAME

muster-bot - play on a Muster server with the game's AI or your own

# SYNOPSIS

*muster-bot* *--connect* _HOST_:_PORT_ [_OPTION_...]

# DESCRIPTION

*muster-bot* runs real clients, each with its own socket and key. Each asks for
a quick match, plays it, and queues again. At the end it prints a summary, which
in Dreams and Planet has the corrections of their predicted places.

# OPTIONS

*--connect* _HOST_:_PORT_, *--password* _TEXT_
	The server, and its password. The default password is
	*$MUSTER_SERVER_PASSWORD*.

*--count* _N_, *--name* _NAME_
	Run N bots, called NAME1 to NAMEN. The default is one, Bot1.

*--keys* _DIR_
	Where their keys are kept. The default is *$XDG_DATA_HOME*/muster/bots.

*--game* _GAME_, *--players* _N_, *--teams* _N_, *--minutes* _M_
	The game to ask for, and its seats, teams and time limit.

*--scenario* _NAME_
	A tutorial, mission or campaign, which sets the seats, teams and time.
	Landing's default is v-beach. Its battles take 2 to 8 *--players*, and any
	*--minutes*. Cannae's default is cannae, for two. Dreams' default is orchard,
	for 1 to 4 *--players*; in town the bots go from door to door. Planet's
	default is battle, for 2 to 32. Planet's
	default is battle, for 2 to 32.

*--side* _N_, *--ai* _LEVEL_
	Play side 1 or 2 of a battle against the server's AI at once, and that AI's
	level in any quick match: easy, normal or hard. In Dreams that is the
	difficulty, of a new room too.

*--room* _TITLE_, *--room-password* _TEXT_
	Play in this room, and make it if it is not there.

*--watch*
	Watch the room's matches, and take no seat.

*--say* _TEXT_
	Say this when the room is full, and in each match.

*--stdio*
	Write views and read commands as JSON lines, for a bot of your own.

*--matches* _K_, *--seconds* _S_
	Stop after K matches each (the default is 1), or after S seconds.

*--lag* _MS_, *--jitter* _MS_, *--loss* _PERCENT_
	Add to the round trip, vary each datagram's delay, and drop datagrams.

*--scoreboard*
	Show the first bot's match, and each result.

*--json*
	Print the summary as one line of JSON.

*--help*, *--version*
	Print the help or the version, and exit.

# EXIT STATUS

0 for success, 1 for a failure or a refusal by the server, 2 for a wrong call.

# EXAMPLES

```
muster-bot --connect 127.0.0.1:27600 --count 8 --scoreboard
```

# SEE ALSO

*musterd*(1), *muster-sim*(1), and bots.md in Muster's docs.
