/* The hall's frame. */
#include "client/lobby/hall.h"

struct Hall {
    HallDesc desc;
    HallPage page;
};

Hall *hall_create(const HallDesc *desc)
{
    Hall *hall = memory_zeroed(1, sizeof *hall);
    hall->desc = *desc;
    return hall;
}

void hall_destroy(Hall *hall)
{
    free(hall);
}

void hall_turn_to(Hall *hall, HallPage page)
{
    hall->page = page;
}

void hall_join(Hall *hall, const RoomEntry *entry)
{
    session_send(hall->desc.session, MESSAGE_ROOM_JOIN, entry);
}

HallWish hall_frame(Hall *hall)
{
    Ui *ui = hall->desc.ui;
    Rect rest = ui_dialog(ui, 480, 480);
    const bool closed = ui_heading(ui, &rest, "Lobby", SDLK_ESCAPE);
    chat_panel(hall->desc.chat, rest);
    return (HallWish){.kind = closed ? HALL_LEAVE : HALL_STAY};
}
