/* Finding or making a room, taking a seat in it, agreeing, and starting. */
#include "client/bot/guest.h"

#include <string.h>

#include "proto/text.h"

enum {
    ASK_EVERY_US = 1000 * 1000,
    REPEAT_AFTER_US = 1000 * 1000,
    /* A watcher holds a seat for a moment on its way in, so a full room may not stay so. */
    SEAT_WAIT_US = 5 * 1000 * 1000,
    REFUSALS_MAX = 3,
};

static Seat open_seat(const RoomState *room)
{
    for (Seat seat = 0; seat < room->seats_count; seat++)
        if (room->seats[seat].holder == ROOM_OPEN && !room->seats[seat].fixed)
            return seat;
    return SEAT_NONE;
}

bool guest_room_is_full(const RoomState *room)
{
    return room->room != 0 && open_seat(room) == SEAT_NONE;
}

static void ask_for_page(Guest *guest, Session *session, uint32_t page, uint64_t now_us)
{
    Question question = {.topic = TOPIC_ROOMS, .page = page};
    text_copy(question.text, sizeof question.text, guest->desc->plan.settings.title);
    session_ask(session, &question);
    guest->asked_us = now_us;
    guest->searching = true;
}

/*
 * Whether the list is there to be read. `found` is then the first room made of those with the
 * title, or 0.
 */
static bool search(Guest *guest, Session *session, uint64_t now_us, uint32_t *found)
{
    const Foyer *foyer = session_foyer(session);
    const RoomList *list = foyer->answers[TOPIC_ROOMS];
    const uint32_t page = foyer->questions[TOPIC_ROOMS].page;
    if (now_us >= guest->asked_us + ASK_EVERY_US || guest->asked_us == 0) {
        /* A foyer keeps its answer to the same question. Another, first, makes it forget. */
        if (list != NULL && page == 0)
            ask_for_page(guest, session, 1, now_us);
        ask_for_page(guest, session, 0, now_us);
        return false;
    }
    if (!guest->searching || list == NULL || list->page.number != page)
        return false;
    *found = 0;
    for (const ListedRoom *room = list->rooms; room < list->rooms + list->rooms_count; room++)
        if (strcmp(room->settings.title, guest->desc->plan.settings.title) == 0 &&
            (*found == 0 || room->room < *found))
            *found = room->room;
    guest->searching = false;
    if (*found == 0 && list->page.more)
        ask_for_page(guest, session, page + 1, now_us);
    return !guest->searching;
}

static void enter(Guest *guest, Session *session, uint64_t now_us)
{
    RoomEntry entry = {0};
    if (guest->entering || !search(guest, session, now_us, &entry.room))
        return;
    memcpy(entry.password, guest->desc->plan.password, sizeof entry.password);
    if (entry.room != 0)
        guest->entering = session_send(session, MESSAGE_ROOM_JOIN, &entry);
    else if (guest->desc->founds)
        guest->entering = session_send(session, MESSAGE_ROOM_CREATE, &guest->desc->plan);
}

/* Once for each revision, and again if nothing has come of it. */
static void act(Guest *guest, Session *session, MessageKind kind, const void *body, uint64_t now_us)
{
    const uint32_t revision = session_foyer(session)->room.revision;
    const bool same = kind == guest->acted && revision == guest->revision;
    if (same && now_us < guest->acted_us + REPEAT_AFTER_US)
        return;
    guest->refusals = same ? guest->refusals : 0;
    guest->acted = kind;
    guest->revision = revision;
    guest->acted_us = now_us;
    session_send(session, kind, body);
}

static bool others_are_ready(const RoomState *room)
{
    for (Seat seat = 0; seat < room->seats_count; seat++)
        if (seat != room->seat && room->seats[seat].holder == ROOM_PLAYER &&
            (!room->seats[seat].ready || room->seats[seat].away))
            return false;
    return true;
}

static void agree(Guest *guest, Session *session, uint64_t now_us)
{
    const RoomState *room = &session_foyer(session)->room;
    const RoomReady ready = {room->revision, true};
    const bool hosts = strcmp(room->host, session_status(session)->welcome.name) == 0;
    if (hosts && guest_room_is_full(room) && others_are_ready(room))
        act(guest, session, MESSAGE_ROOM_START, &ready, now_us);
    else if (!hosts && room->seat != SEAT_NONE && !room->seats[room->seat].ready)
        act(guest, session, MESSAGE_ROOM_READY, &ready, now_us);
}

/* Bots that start together may each make a room. All then move to the first that was made. */
static bool is_in_wrong_room(Guest *guest, Session *session, uint64_t now_us)
{
    const RoomState *room = &session_foyer(session)->room;
    uint32_t first = 0;
    if (strcmp(room->settings.title, guest->desc->plan.settings.title) != 0)
        return !guest->settled; /* An earlier run left it there. */
    guest->settled = true;
    return !guest_room_is_full(room) && search(guest, session, now_us, &first) && first != 0 &&
           first < room->room;
}

static bool take_part(Guest *guest, Session *session, uint64_t now_us, Error *error)
{
    const RoomState *room = &session_foyer(session)->room;
    const bool unseated = !guest->desc->watches && room->seat == SEAT_NONE;
    if (!unseated || !guest_room_is_full(room) || guest->unseated_us == 0)
        guest->unseated_us = now_us;
    if (now_us > guest->unseated_us + SEAT_WAIT_US)
        return error_set(error, "The room has no open seat. Pass --watch to watch its matches.");
    if (room->match != 0)
        return true;
    if (is_in_wrong_room(guest, session, now_us))
        act(guest, session, MESSAGE_ROOM_LEAVE, NULL, now_us);
    else if (guest->desc->watches && room->seat != SEAT_NONE)
        act(guest, session, MESSAGE_ROOM_MOVE, &(RoomMove){SEAT_NONE}, now_us);
    else if (unseated && !guest_room_is_full(room))
        act(guest, session, MESSAGE_ROOM_MOVE, &(RoomMove){open_seat(room)}, now_us);
    else
        agree(guest, session, now_us);
    return true;
}

bool guest_update(Guest *guest, Session *session, uint64_t now_us, Error *error)
{
    const Foyer *foyer = session_foyer(session);
    const bool denied = foyer->denials != guest->denials;
    guest->denials = foyer->denials;
    guest->entering &= foyer->room.room == 0 && !session_status(session)->reconnecting;
    guest->entering &= !denied;
    /* One refusal may only mean that the room has changed, or gone, meanwhile. */
    if (denied &&
        (foyer->denied.reason == DENIAL_ROOM_PASSWORD || ++guest->refusals >= REFUSALS_MAX))
        return error_set(error, "%s", foyer->denied.text);
    if (foyer->room.room != 0)
        return take_part(guest, session, now_us, error);
    guest->acted = MESSAGE_VERSION;
    guest->unseated_us = 0;
    enter(guest, session, now_us);
    return true;
}
