/* musterctl's command line, as a request to the server. */
#pragma once

#include "common/cli/cli.h"
#include "server/ops/admin_commands.h"

/* The texts are NULL unless given. */
typedef struct CtlOptions {
    const char *data, *duration, *reason;
    bool json, bots, csv, yes, wait;
} CtlOptions;

/* Exits after a wrong call. */
AdminRequest ctl_read_request(const Cli *cli, const CtlOptions *options);

/* For the help. */
void ctl_list_commands(char *out, size_t size);
