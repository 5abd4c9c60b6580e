/* Puts into the player's language what the server, or code with no gettext, said in English. */
#pragma once

#include "client/ui/text.h"

/*
 * For refusals, notices, farewells, the reason for an ending, and an Error about a link, a URL or
 * a replay. Names, numbers and people's own words within it stay as they are, and so does a text
 * that is not known. NULL gives nothing.
 */
Phrase phrase_told(const char *english);
