/* Marks English that is translated later, where it is shown. po/template collects it. */
#pragma once

#define N_(text) text
