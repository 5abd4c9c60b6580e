/* The list of rooms, and the way into one. */
#include "client/lobby/parts.h"
#include "proto/text.h"

void hall_join(Hall *hall, const RoomEntry *entry)
{
    hall->entry = *entry;
    hall->awaits_answer = hall_send(hall, MESSAGE_ROOM_JOIN, entry) && hall->dialog != NULL;
}

static void show_password_prompt(Hall *hall)
{
    Ui *ui = hall->ui;
    TextField *password = &hall->form.password;
    Rect rest = dialog_begin(hall, _("This room has a password"), 128);
    draw_text(&ui->canvas, cut_top(&rest, 20, GRID), NOTE_PEN, _("Ask its host for it."));
    ui_text_field(ui, cut_top(&rest, BUTTON_HEIGHT, 2 * GRID), password, _("Password"));
    const Button join = {
        _("Join"), .look = LOOK_PRIMARY,
        .tip = {.key = SDLK_RETURN,
                .refusal = password->text[0] == '\0' ? _("Type it first.") : NULL}};
    if (!ui_button(ui, rest, &join))
        return;
    RoomEntry entry = {.room = hall->entry.room};
    text_copy(entry.password, sizeof entry.password, password->text);
    hall_join(hall, &entry);
}

void rooms_ask_password(Hall *hall)
{
    dialog_open(hall, show_password_prompt);
    hall->form.password = PASSWORD_FIELD;
    hall->ui->focus = &hall->form.password;
}

static void cut_room(Hall *hall, Rect *rest, const void *listed)
{
    const ListedRoom *room = listed;
    const RoomSettings *settings = &room->settings;
    const bool is_tight = page_is_tight(hall), has_seat = room->open_seats > 0 && !room->playing;
    Row row = row_begin(hall, rest, false);
    const Button join = {has_seat ? _("Join") : _("Watch"),
                         .icon = has_seat ? ICON_RIGHT : ICON_EYE};
    Rect end = cut_right(
        &row.rest,
        is_tight ? 36 : label_width(hall, (const char *[]){_("Join"), _("Watch"), NULL}, true),
        GRID);
    const bool joins = row_button(hall, &end, join);
    const Phrase seats = room->playing
                             ? phrase(_("In a match"))
                             : phrase("%d/%u", settings->seats - room->open_seats, settings->seats);

    row_icon(hall, &row, room->has_password ? ICON_LOCK : ICON_HOME,
             room->has_password ? COLOR_ACCENT : COLOR_MUTED);
    const Phrase battle = words_battle(&hall->status->offers, settings->game, settings->scenario,
                                       settings->seats, settings->teams);
    const Phrase level = settings->level > 0
                             ? phrase(DOT "%s", phrase(_("Level %u"), settings->level).text)
                             : (Phrase){""};
    const ScenarioOffer *offer =
        offer_among(&hall->status->offers, settings->game, settings->scenario);
    const Phrase length = settings->turn_s > 0 ? words_turn_clock(settings->turn_s)
                                               : words_length(offer, settings->minutes);
    Rect line =
        row_detail(hall, &row, phrase("%s" DOT "%s%s", battle.text, length.text, level.text).text);
    row_remark(hall, is_tight ? &line : &row.rest, has_seat ? COLOR_GOOD : COLOR_MUTED, seats.text);
    line.w = fminf(line.w, row.rest.w);
    Canvas *canvas = &hall->ui->canvas;
    const float width = fminf(line.w, text_width(canvas, NAME_PEN, settings->title));
    draw_text(canvas, cut_left(&line, width, 12), NAME_PEN, settings->title);
    if (line.w > 60)
        cut_name(hall, &line, NOTE_PEN, room->host);
    if (!joins && !(row_is_clicked(hall, &row) && hall->dialog == NULL))
        return;
    hall->entry = (RoomEntry){.room = room->room};
    if (room->has_password)
        rooms_ask_password(hall);
    else
        hall_join(hall, &hall->entry);
}

static void cut_tools(Hall *hall, Rect *rest)
{
    Ui *ui = hall->ui;
    Rect tools = cut_top(rest, TOOL_HEIGHT, GRID);
    const Button create = {_("New room"), ICON_PLUS, .chosen = true, .tip.key = SDLK_n};
    if (row_button(hall, &tools, create))
        plan_open(hall);
    const Tip tip = {.text = _("Only rooms with a seat for you.")};
    if (ui_tick_box(ui,
                    cut_right(&tools,
                              label_width(hall, (const char *[]){_("Vacant"), NULL}, false) + 4,
                              12),
                    _("Vacant"), &tip, &hall->browsing.only))
        list_rewind(hall);
    list_filter(hall, tools, _("Title or host"));
}

void show_rooms(Hall *hall, Rect rest)
{
    cut_tools(hall, &rest);
    Question question = list_question(hall, TOPIC_ROOMS);
    question.only = hall->browsing.only;
    if (cut_game_choice(hall, &rest, hall->preference.game))
        list_rewind(hall);
    memcpy(question.game, hall->preference.game, sizeof question.game);
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    const RoomList *rooms = list_await(hall, &rest, &question);
    if (rooms != NULL)
        cut_list(hall, &rest,
                 &(List){LIST_OF(rooms, rooms), cut_room, ICON_HOME,
                         question.only ? _("No room has a seat") : _("No rooms yet"),
                         _("Make a new room and invite your friends, or play a quick match.")});
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
}
