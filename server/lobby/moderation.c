/* Edits to accounts, by players, moderators and the operator, made to hold for those who are here.
 */
#include "server/lobby/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "proto/text.h"
#include "server/ops/log.h"

/* For the log. */
static const char *const deeds[EDIT_KIND_COUNT] = {
    [EDIT_REPORT] = "reported",  [EDIT_MUTE] = "muted",     [EDIT_UNMUTE] = "unmuted",
    [EDIT_KICK] = "kicked",      [EDIT_BAN] = "banned",     [EDIT_UNBAN] = "unbanned",
    [EDIT_PROMOTE] = "promoted", [EDIT_DEMOTE] = "demoted", [EDIT_RENAME] = "renamed",
    [EDIT_REKEY] = "rekeyed",    [EDIT_FORGET] = "erased",
};

typedef struct Pending {
    Lobby *lobby;
    Edit edit;
    char by[NAME_SIZE];
    StoreEditDone *done;
    void *user;
} Pending;

/* Such as " for 10 min: flooding". */
static Error terms_of(const Edit *edit)
{
    Error terms = {""};
    if ((edit->kind == EDIT_MUTE || edit->kind == EDIT_BAN) && edit->minutes > 0)
        error_set(&terms, " for %u min", edit->minutes);
    if (edit->text[0] != '\0' && edit->kind != EDIT_RENAME)
        error_set(&terms, "%s: %s", terms.text, edit->text);
    return terms;
}

/* What the player is told of a sanction. */
static Error news_of(const Edit *edit)
{
    static const char *const plain[EDIT_KIND_COUNT] = {
        [EDIT_MUTE] = N_("You were muted."),
        [EDIT_UNMUTE] = N_("You were unmuted."),
        [EDIT_KICK] = N_("You were kicked."),
        [EDIT_BAN] = N_("You were banned."),
        [EDIT_REKEY] = N_("The operator has reset your account's keys."),
        [EDIT_FORGET] = N_("Your account was erased.")};
    Error news;
    if ((edit->kind == EDIT_MUTE || edit->kind == EDIT_BAN) && edit->minutes > 0)
        error_set(&news, edit->kind == EDIT_MUTE ? SAY_WERE_MUTED : SAY_WERE_BANNED, edit->minutes);
    else
        error_set(&news, "%s", plain[edit->kind]);
    if (edit->text[0] != '\0' && edit->kind != EDIT_FORGET)
        error_set(&news, SAY_WITH_REASON, news.text, edit->text);
    return news;
}

static void expel(Member *member, const Edit *edit)
{
    member_expel(member, edit->kind == EDIT_BAN ? DENIAL_BANNED : DENIAL_KICKED,
                 news_of(edit).text);
}

static void expel_range(Lobby *lobby, const Edited *edited)
{
    EACH (Connection, connection, &lobby->connections, link) {
        const uint32_t address = ntohl(link_peer_address(connection->peer).sin_addr.s_addr);
        if (connection->member != NULL && address >= edited->first_address &&
            address <= edited->last_address)
            expel(connection->member, edited->edit);
    }
}

static void enforce(Member *member, const Edited *edited)
{
    const Edit *edit = edited->edit;
    if (edit->kind == EDIT_KICK || edit->kind == EDIT_BAN || edit->kind == EDIT_FORGET) {
        expel(member, edit);
    } else if (edit->kind == EDIT_REKEY && member->connection != NULL) {
        member_refuse(member, DENIAL_KICKED, "%s", news_of(edit).text);
        member_disconnect(member);
        member_release(member);
    } else if (edit->kind != EDIT_UNBAN) {
        if (edit->kind == EDIT_RENAME)
            member_notify(member, SAY_RENAMED, edited->name);
        else if (edit->kind == EDIT_PROMOTE || edit->kind == EDIT_DEMOTE)
            member_notify(member, edit->kind == EDIT_PROMOTE
                                      ? N_("You are now a moderator.")
                                      : N_("You are no longer a moderator."));
        else
            member_notify(member, "%s", news_of(edit).text);
        member_refresh(member);
    }
}

static void alert_moderators(const Pending *pending, const Edited *edited)
{
    Error alert;
    if (edited->edit->text[0] == '\0')
        error_set(&alert, SAY_REPORTED, pending->by, edited->name);
    else
        error_set(&alert, SAY_REPORTED_FOR, pending->by, edited->name, edited->edit->text);
    EACH (Connection, connection, &pending->lobby->connections, link)
        if (connection->member != NULL && connection->member->moderator &&
            connection->member->account != edited->account)
            member_notify(connection->member, "%s", alert.text);
}

static void apply(const Pending *pending, const Edited *edited)
{
    Lobby *lobby = pending->lobby;
    const Edit *edit = edited->edit;
    Member *member = member_find(lobby, edit->kind < EDIT_REPORT ? edit->by : edited->account);
    if (edit->kind == EDIT_FORGET)
        log_info("%s erased account %" PRId64, pending->by, edited->account);
    else if (edit->kind == EDIT_RENAME)
        log_info("%s renamed %s to %s", pending->by, edit->name, edited->name);
    else if (edit->kind >= EDIT_REPORT)
        log_info("%s %s %s%s", pending->by, deeds[edit->kind], edited->name, terms_of(edit).text);
    for (uint32_t i = 0; i < edited->appearance_count; i++)
        archive_rename(lobby->archive, edited->appearances[i].match, edited->appearances[i].name,
                       FORGOTTEN_NAME);
    if (edit->kind == EDIT_REPORT)
        alert_moderators(pending, edited);
    else if (edit->kind == EDIT_BAN && edited->account == ACCOUNT_NONE)
        expel_range(lobby, edited);
    else if (member != NULL && edit->kind < EDIT_REPORT)
        member_refresh(member);
    else if (member != NULL)
        enforce(member, edited);
    if (edit->kind == EDIT_BAN || edit->kind == EDIT_REKEY)
        seatings_doubt_absentees(lobby);
    else if (edit->kind == EDIT_FORGET)
        seatings_forget(lobby, edited->account);
}

static void conclude(Pending *pending, const Edited *edited, const Error *error)
{
    Lobby *lobby = pending->lobby;
    pending->done(pending->user, edited, error);
    free(pending);
    if (--lobby->edits_owed == 0 && lobby->host == NULL)
        free(lobby);
}

static void stored(void *user, const Edited *edited, const Error *error)
{
    Pending *pending = user;
    if (edited == NULL || pending->lobby->stopping) {
        conclude(pending, edited, error);
    } else if (edited->edit->kind == EDIT_KICK &&
               member_find(pending->lobby, edited->account) == NULL) {
        Error offline;
        error_set(&offline, SAY_OFFLINE, edited->name);
        conclude(pending, NULL, &offline);
    } else {
        apply(pending, edited);
        conclude(pending, edited, NULL);
    }
}

/* A running match would write the name into its result and its replay after the account is gone. */
static void found_to_forget(void *user, const Edited *found, const Error *error)
{
    Pending *pending = user;
    Error busy = {N_("The server is stopping.")};
    if (found == NULL || pending->lobby->stopping) {
        conclude(pending, NULL, found == NULL ? error : &busy);
        return;
    }
    EACH (Seating, seating, &pending->lobby->seatings, link) {
        const Witness *witness = seating_witness(seating, found->account);
        if (witness != NULL && witness->played) {
            error_set(&busy, "%s has played in match %" PRIu64 ". Try again when it has ended.",
                      found->name, seating->match);
            conclude(pending, NULL, &busy);
            return;
        }
    }
    Member *member = member_find(pending->lobby, found->account);
    if (member != NULL)
        expel(member, &pending->edit);
    store_edit(pending->lobby->desc.store, &pending->edit, stored, pending);
}

void lobby_edit(Lobby *lobby, const Edit *edit, StoreEditDone *done, void *user)
{
    const Member *by = member_find(lobby, edit->by);
    Pending *pending = memory_zeroed(1, sizeof *pending);
    *pending = (Pending){.lobby = lobby, .edit = *edit, .done = done, .user = user};
    text_copy(pending->by, NAME_SIZE, by == NULL ? "the operator" : by->name);
    lobby->edits_owed++;
    if (edit->kind != EDIT_FORGET) {
        store_edit(lobby->desc.store, edit, stored, pending);
        return;
    }
    Edit finding = *edit;
    finding.kind = EDIT_KICK;
    store_edit(lobby->desc.store, &finding, found_to_forget, pending);
}

static void tell_editor(void *user, const Edited *edited, const Error *error)
{
    /* A player can ask for no others. */
    static const char *const receipts[EDIT_KIND_COUNT] = {
        [EDIT_IGNORE] = SAY_DID_IGNORE, [EDIT_UNIGNORE] = SAY_DID_UNIGNORE,
        [EDIT_REPORT] = SAY_DID_REPORT, [EDIT_MUTE] = SAY_DID_MUTE,
        [EDIT_UNMUTE] = SAY_DID_UNMUTE, [EDIT_KICK] = SAY_DID_KICK,
        [EDIT_BAN] = SAY_DID_BAN,       [EDIT_UNBAN] = SAY_DID_UNBAN};
    Connection *connection = user;
    if (!connection_repay(connection) || connection->member == NULL)
        return;
    if (edited == NULL)
        member_refuse(connection->member, DENIAL_REQUEST, "%s", error->text);
    else
        member_notify(connection->member, receipts[edited->edit->kind], edited->name);
}

void on_ignore(Member *member, const Message *message)
{
    Edit edit = {.kind = message->ignore.ignored ? EDIT_IGNORE : EDIT_UNIGNORE,
                 .by = member->account};
    text_copy(edit.name, sizeof edit.name, message->ignore.name);
    if (member_may(member, HABIT_QUESTION))
        lobby_edit(member->lobby, &edit, tell_editor, connection_owe(member->connection));
}

void on_moderation(Member *member, const Message *message)
{
    static const EditKind kinds[SANCTION_COUNT] = {
        [SANCTION_REPORT] = EDIT_REPORT, [SANCTION_MUTE] = EDIT_MUTE,
        [SANCTION_UNMUTE] = EDIT_UNMUTE, [SANCTION_KICK] = EDIT_KICK,
        [SANCTION_BAN] = EDIT_BAN,       [SANCTION_UNBAN] = EDIT_UNBAN};
    const Moderation *moderation = &message->moderation;
    Edit edit = {kinds[moderation->sanction], member->account, .minutes = moderation->minutes};
    const bool reports = edit.kind == EDIT_REPORT;
    if (!reports && !member->moderator) {
        member_refuse(member, DENIAL_REQUEST, N_("Only moderators can do that."));
        return;
    }
    if (!member_may(member, reports ? HABIT_REPORT : HABIT_QUESTION))
        return;
    text_copy(edit.name, sizeof edit.name, moderation->name);
    text_copy(edit.text, sizeof edit.text, moderation->reason);
    text_make_printable(edit.text);
    const Member *reported = reports ? member_find_named(member->lobby, moderation->name) : NULL;
    if (reported != NULL)
        member_quote(reported, member->account, &edit);
    lobby_edit(member->lobby, &edit, tell_editor, connection_owe(member->connection));
}
