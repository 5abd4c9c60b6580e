/* Carrying out a command of musterctl: by asking the server, or on its files. */
#pragma once

#include "server/tools/ctl_request.h"

/* Returns a new reference to the result, or NULL. */
json_t *ctl_act(const CtlOptions *options, const AdminRequest *request, Error *error);
