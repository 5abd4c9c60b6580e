/* The shaders and figures that are built into the renderer. */
#pragma once

#include "proto/field.h"

/* By a name that meson.build lists, without its folder. */
Blob render_file(const char *name);
