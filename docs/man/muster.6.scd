muster(6)

# NAME

muster - play Arena, Landing, Cannae, Dreams and Planet

# SYNOPSIS

*muster* [_OPTION_...] [_LINK_]

# DESCRIPTION

Arena is a game of mages on a board of hexes. Landing is real-time tactics at
Gallipoli in 1915, with every soldier simulated. Cannae is the battle of 216 BC,
in turns on a general's table, with a narrated history. Dreams is a third-person
action role-playing game for one to four. Planet is strategy in first person on
a small round world, for up to 16 a side.

With no option, *muster* opens its menu: play offline against AI, host a game
for friends, or join a server. A _LINK_ such as muster://HOST:PORT/?room=3 leads
to a server or a room. Offline play runs a private *musterd*(1) on loopback.

# OPTIONS

*--connect* _HOST_:_PORT_
	The server to play on, or a link.

*--name* _NAME_
	Your name, on a server that does not know you.

*--keys* _DIR_
	Another folder for your key and the files beside it.

*--play* _GAME_, *--scenario* _NAME_
	Go straight into a match of arena, landing, cannae, dreams or planet, or into
	one of its scenarios. Landing has v-beach (the default), w-beach, anzac, helles, narrows,
	kum-kale, krithia, chunuk-bair and drill, its tutorial. Cannae has cannae (the
	default) and lesson, its tutorial. Dreams has town, which is the whole game;
	lesson, its tutorial; and orchard (the default), library, mill, tower, ferries,
	lake, toybox, forge and castle. Planet has battle (the default) and lesson, its
	tutorial.

*--rules* _DIR_
	A mod for offline matches, and for those that you host.

*--replay* _FILE_
	Play a replay.

*--size* _WxH_
	The window's size. The default is the last one.

*--quality* low|medium|high
	For this run. The default is the one under Settings, which is automatic.

*--seconds* _S_, *--screenshot* _FILE_
	Quit after this long in the match; save the last frame as PNG.

*--json*
	Print the frame rate as JSON when quitting.

*--help*, *--version*
	Print the help or the version, and exit.

# KEYS

F1 shows a game's controls, F9 the state of the network and F10 the settings.
F11 fills the screen, and F12 saves a screenshot.

# ENVIRONMENT

*LANGUAGE*, *LC_ALL*, *LC_MESSAGES*, *LANG*
	English, German or Turkish, unless one is chosen under Settings. The last
	two are machine translated.

# FILES

~/.local/share/muster/client/player.key
	Your key. It is your account on every server, so back it up and keep it
	secret.

~/.local/share/muster/offline
	Your offline progress, replays and suspended matches. Quitting suspends a
	battle of Cannae.

# EXIT STATUS

0 for success, 1 for a failure, 2 for a wrong call.

# SEE ALSO

*musterd*(1), and playing.md, landing.md, cannae.md, dreams.md and planet.md
in Muster's docs.
