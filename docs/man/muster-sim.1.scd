muster-sim(1)

# NAME

muster-sim - run Muster's simulation with no network

# SYNOPSIS

*muster-sim* _COMMAND_ [_ARGUMENT_...] [_OPTION_...]

# COMMANDS

*run* _GAME_
	Play one match with an AI in every seat, as fast as possible.

*verify* _FILE_
	Simulate a replay again, and compare it tick by tick.

*serve* _GAME_
	Step matches for a bot, by JSON lines on standard input.

*balance* _GAME_
	Win rates by AI level, style and seat. For Landing and Cannae, by scenario,
	side and AI level: *--scenario* plays only one, and *--ai* only one pairing,
	in which *idle* is a side that gives no orders. For Dreams, by dream, party
	and difficulty: *--scenario*, *--players* and *--ai* narrow those. For Planet
	it is as for Landing, with *--players* seats, and also gives how many matches
	were decided before the time limit, and the minutes of the shortest and the
	median.

*battle*
	Time two armies of Landing's soldiers as they fight on broken ground.

*path* _MAP_ _SCEN_
	Find and time the shortest paths of a Moving AI benchmark: a .map file of at
	most 4096 by 4096 tiles, and a .scen file of queries. See paths.md.

*lint* [_DIR_]
	Check a mod, or the built-in rules.

*rules* _DIR_
	Write out the built-in rules, to start a mod.

*reference* _GAME_
	Describe every field of the rules, in Markdown.

# OPTIONS

*--seed* _N_
	The match's seed. The default is 1.

*--players* _N_, *--teams* _N_, *--board* _N_, *--minutes* _M_
	The seats, the teams, the board's side and the time limit. There are 2 seats
	by default.

*--scenario* _NAME_
	A scenario, which sets the board, seats and time. Landing's default is
	v-beach. Its battles take 2 to 8 *--players*, seat i on side i modulo 2, and
	any *--minutes*. Dreams' default is orchard, and a dream takes 1 to 4. With
	*town* the party goes from door to door. Planet's default is battle, for 2 to 32.

*--ai* _LEVEL_,...
	easy, normal or hard, for each seat in turn. In Cannae, *run* and *balance* also
	take *straight*, an army that marches ahead and attacks what it meets, and
	*standing*, one that holds its ground. In Dreams the first is the difficulty.

*--style* _STYLE_,...
	mixed, spells, army or towers, for each seat in turn.

*--level* _N_
	The level of every seat.

*--matches* _N_
	With *balance*: matches for each pairing. The default is 200, or 10 in a game
	of scenarios.

*--soldiers* _N_
	With *battle*: the soldiers of both sides together. The default is 20000.

*--ticks* _N_
	Stop after so many ticks. A battle's default is 1200.

*--rules* _DIR_
	Merge a mod over the built-in rules.

*--record* _FILE_
	With *run*: write the replay.

*--json*
	End with one line of JSON.

*--help*, *--version*
	Print the help or the version, and exit.

# EXIT STATUS

0 for success, 1 for a failure, a fault in the rules or a replay that differs,
2 for a wrong call.

# EXAMPLES

```
muster-sim run arena --players 8 --seed 7 --json
```

# SEE ALSO

*musterd*(1), *muster-bot*(1), and modding.md in Muster's docs.
