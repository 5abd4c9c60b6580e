/* Who is online, and where. */
#include "client/lobby/parts.h"

static void cut_player(Hall *hall, Rect *rest, const void *listed)
{
    static const struct {
        Icon icon;
        Color color;
        const char *words;
    } places[WHERE_COUNT] = {
        [WHERE_LOBBY] = {ICON_PLAYER, COLOR_GOOD, N_("In the lobby")},
        [WHERE_QUEUE] = {ICON_HOURGLASS, COLOR_ACCENT, N_("In the queue")},
        [WHERE_ROOM] = {ICON_HOME, COLOR_ACCENT, N_("In a room")},
        [WHERE_MATCH] = {ICON_SWORD, COLOR_BAD, N_("In a match")},
        [WHERE_WATCHING] = {ICON_EYE, COLOR_XP, N_("Watching")},
    };
    const ListedPlayer *entry = listed;
    const Player *player = &entry->player;
    const bool is_me = hall_is_me(hall, player->name);
    Row row = row_begin(hall, rest, is_me);
    const Invitation invitation = company_invitation(hall->session, player->name);
    const Button invite = {
        _("Invite"), ICON_INVITE,
        .tip = {.text =
                    invitation.to_room ? _("To your room.") : _("To your party, to play together."),
                .refusal = company_invitation_refusal(hall->session, player->name)}};
    if (!is_me && row_button(hall, &row.rest, invite) &&
        hall_send(hall, MESSAGE_INVITATION, &invitation))
        notice_tell(hall, phrase(_("You invited %s."), player->name).text, false);
    if (row_is_clicked(hall, &row))
        dialog_about_player(hall, player->name);
    row_icon(hall, &row, places[entry->where].icon, places[entry->where].color);
    const Phrase detail = phrase("%s" DOT "%s", _(places[entry->where].words),
                                 words_standing(player->level, player->rating).text);
    draw_player(hall, row_detail(hall, &row, detail.text), NAME_PEN, player, false);
}

void show_players(Hall *hall, Rect rest)
{
    const HallDesc *desc = &hall->desc;
    Rect tools = cut_top(&rest, TOOL_HEIGHT, GRID);
    const Rect count = cut_right(&tools, 96, GRID);
    list_filter(hall, tools, _("Name"));
    if (desc->show_link != NULL)
        desc->show_link(desc->user, cut_bottom(&rest, TOOL_HEIGHT, GRID), hall->foyer->room.room);
    Question question = list_question(hall, TOPIC_PLAYERS);
    memcpy(question.game, hall->preference.game, sizeof question.game);
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    const PlayerList *players = list_await(hall, &rest, &question);
    if (players != NULL)
        cut_list(hall, &rest,
                 &(List){LIST_OF(players, players), cut_player, ICON_TEAM, _("Nobody is here"),
                         _("Send a friend the link below.")});
    if (players != NULL && players->online == 1 && players->players_count == 1)
        cut_emptiness(hall->ui, &rest, ICON_LINK, _("You are the only one here"),
                      _("Send a friend the link below."));
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
    if (players != NULL)
        draw_text(&hall->ui->canvas, count, PEN(13, COLOR_MUTED, .align = ALIGN_RIGHT),
                  phrase(_("%u online"), players->online).text);
}
