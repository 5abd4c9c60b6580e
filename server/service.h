/* A running server: the lobby, the store and the operator's sockets on one libuv loop. */
#pragma once

#include "server/lobby/operating.h"
#include "server/ops/data_folder.h"

typedef struct ServiceDesc {
    Settings *settings;      /* A reload changes them, */
    SettingsSources sources; /* from these. */
    const Rulebook *rulebook;
    const DataFolder *folder;
    struct sockaddr_in address;
} ServiceDesc;

/* Serves until SIGINT or SIGTERM, then saves. SIGHUP reloads. */
bool service_run(const ServiceDesc *desc, Error *error);
