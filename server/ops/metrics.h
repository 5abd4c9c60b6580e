/* The metrics page, in Prometheus's text format. */
#pragma once

#include <stdio.h>

#include "server/ops/status.h"

/* The status, and what the kernel says of this process. */
void metrics_write(FILE *out, const Status *status);
