musterd(1)

# NAME

musterd - Muster's dedicated game server

# SYNOPSIS

*musterd* [*--config* _FILE_] [*--data* _DIR_] [*--listen* _HOST_:_PORT_] [*--set* _KEY_=_VALUE_]...

# DESCRIPTION

*musterd* hosts matches of Muster on one UDP port, and stores its players'
progress. It needs no settings. When it is ready it prints "listening on
HOST:PORT" to standard output. It logs to standard error.

Running matches are saved as they go, and resume after a crash or a restart.

# OPTIONS

*--config* _FILE_
	Read settings from a YAML file.

*--data* _DIR_
	The data folder. The default is *$STATE_DIRECTORY*, or else
	*$XDG_DATA_HOME*/muster/server.

*--listen* _HOST_:_PORT_
	Where players connect. The default is 0.0.0.0:27600. Port 0 picks a free one.

*--set* _KEY_=_VALUE_
	Change a setting, such as server.name=Home. It may be repeated.

*--check-config*
	Check the settings and the rules, and exit.

*--print-config*
	Print the settings as YAML, and exit.

*--print-example*, *--print-reference*
	Print a commented file of settings, or a table of them in Markdown, and exit.

*--check-health*
	Ask the running server how it is. Exit with 0 if it answers within 10 s.

*--help*, *--version*
	Print the help or the version, and exit.

# ENVIRONMENT

The setting _section_._name_ can be given as MUSTER\_SECTION\_NAME. The
environment wins over the file, and *--set* wins over both.

# SIGNALS

*SIGHUP*
	Read the settings again. If they have a fault, the old ones stay.

*SIGTERM*, *SIGINT*
	Save the matches and exit.

# FILES

/etc/muster/musterd.yaml
	The settings of the service, each with an explanation.

/var/lib/muster
	The data folder of the service: muster.db, server.key, admin.sock, backups/
	and replays/. Players refuse a server whose key has changed, so keep a
	backup on another machine.

# EXIT STATUS

0 for success, 1 for a failure, 2 for a wrong call.

# SEE ALSO

*musterctl*(1), *muster-bot*(1), *muster-sim*(1), *muster*(6), and operating.md
in Muster's docs.
