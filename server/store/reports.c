/* Storing and listing reports. */
#include "server/store/reports.h"

#include "proto/pack.h"
#include "proto/sentences.h"
#include "proto/text.h"
#include "server/store/paging.h"

enum { REPORT_LIFE_S = REPORT_DAYS * 24 * 60 * 60 };

static Report report_of(const Edit *edit)
{
    Report report = {0};
    text_copy(report.reason, sizeof report.reason, edit->text);
    for (size_t i = 0; i < edit->lines_count && i < REPORT_LINES_MAX; i++) {
        text_copy(report.lines[report.lines_count++], CHAT_SIZE, edit->lines[i]);
        text_make_printable(report.lines[i]);
    }
    return report;
}

void reports_drop_closed(Database *database)
{
    /* Looking first needs no write lock. */
    sqlite3_stmt *closed =
        SQL(database, "SELECT 1 FROM reports WHERE reported_at <= unixepoch() - ?",
            SQL_INT(REPORT_LIFE_S));
    if (closed != NULL)
        SQL(database, "DELETE FROM reports WHERE reported_at <= unixepoch() - ?",
            SQL_INT(REPORT_LIFE_S));
}

bool report_add(Database *database, const Edit *edit, AccountId account, Error *error)
{
    reports_drop_closed(database);
    sqlite3_stmt *others =
        SQL(database, "SELECT count(*) FROM reports WHERE reporter = ? AND account != ?",
            SQL_INT(edit->by), SQL_INT(account));
    if (row_number(others, 0) >= REPORTS_EACH_MAX)
        return error_set(error, SAY_REPORTS_MAX, REPORTS_EACH_MAX, REPORT_DAYS);
    const Report report = report_of(edit);
    uint8_t bytes[PACKED_MAX(Report)];
    const Blob packed = {bytes, fields_pack(&report_fields, &report, bytes, sizeof bytes)};
    SQL(database, "REPLACE INTO reports (reporter, account, report) VALUES (?, ?, ?)",
        SQL_INT(edit->by), SQL_INT(account), SQL_BLOB(packed));
    SQL(database,
        "DELETE FROM reports WHERE id IN"
        " (SELECT id FROM reports ORDER BY reported_at DESC, id DESC LIMIT -1 OFFSET ?)",
        SQL_INT(REPORTS_MAX));
    return true;
}

void reports_list(Database *database, AccountId asker, Reports *reports)
{
    sqlite3_stmt *row =
        SQL(database,
            "SELECT report, reported_at, (SELECT text FROM account_names WHERE account = reporter),"
            " (SELECT text FROM account_names WHERE account = reports.account)"
            " FROM reports WHERE reported_at > unixepoch() - ? AND reports.account != ?"
            " ORDER BY reported_at DESC, id DESC LIMIT ? OFFSET ?",
            SQL_INT(REPORT_LIFE_S), SQL_INT(asker), SQL_INT(PAGE_ROWS),
            SQL_INT(page_start(&reports->page)));
    for (; row != NULL && page_takes(&reports->page, reports->reports_count);
         row = database_next(database, row)) {
        Report *report = &reports->reports[reports->reports_count++];
        if (!fields_unpack(&report_fields, report, row_blob(row, 0), &(Error){0}))
            *report = (Report){.reason = "(unreadable)"};
        report->time = (uint64_t)row_number(row, 1);
        row_text(row, 2, report->reporter, sizeof report->reporter);
        row_text(row, 3, report->name, sizeof report->name);
    }
}
