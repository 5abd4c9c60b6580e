/* Players' reports of each other. */
#pragma once

#include "server/store/edits.h"
#include "server/store/request.h"

enum { REPORTS_MAX = 1000, REPORTS_EACH_MAX = 10, REPORT_DAYS = 30 };

/* In place of the reporter's earlier one about `account`. Past REPORTS_MAX, the oldest goes. */
bool report_add(Database *database, const Edit *edit, AccountId account, Error *error);
void reports_drop_closed(Database *database);
/* Fills the page whose number `reports` has, leaving out those about the asker. */
void reports_list(Database *database, AccountId asker, Reports *reports);
