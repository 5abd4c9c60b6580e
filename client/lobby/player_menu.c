/* What can be done about another player, and the form of a report or a sanction. */
#include "client/lobby/player_menu.h"

#include "client/lobby/company.h"
#include "client/lobby/words.h"
#include "client/ui/text_field.h"
#include "client/ui/told.h"
#include "proto/text.h"

#define MENU_WIDTH 340.0F
#define PITCH (BUTTON_HEIGHT + 4)
#define OUTCOME_HEIGHT 48.0F
#define NOTE_PEN PEN(13, COLOR_MUTED)
enum { DAY_MINUTES = 24 * 60, REASON_CHARACTERS_MAX = 200 };

typedef struct SanctionKind {
    const char *verb, *title, *outcome;
    Icon icon;
    bool has_length;
    const char *meaning; /* NULL for one that needs no form. */
} SanctionKind;

static const SanctionKind kinds[SANCTION_COUNT] = {
    [SANCTION_REPORT] =
        {N_("Report"), N_("Report a player"), N_("Report sent."), ICON_FLAG,
         .meaning =
             N_("The moderators will see your reason and this player's last lines of chat.")},
    [SANCTION_MUTE] = {N_("Mute"), N_("Mute a player"), N_("Mute sent."), ICON_VOLUME_OFF, true,
                       N_("They can play, but not chat.")},
    [SANCTION_UNMUTE] = {N_("Unmute"), .outcome = N_("Unmute sent."), .icon = ICON_VOLUME},
    [SANCTION_KICK] = {N_("Kick"), N_("Kick a player"), N_("Kick sent."), ICON_LEAVE,
                       .meaning = N_("They are disconnected, and may come back.")},
    [SANCTION_BAN] = {N_("Ban"), N_("Ban a player"), N_("Ban sent."), ICON_BLOCK, true,
                      N_("They are disconnected, and kept out.")},
    [SANCTION_UNBAN] = {N_("Unban"), .outcome = N_("Unban sent."), .icon = ICON_UNLOCKED},
};

struct PlayerMenu {
    Ui *ui;
    Session *session;
    Chat *chat;
    char name[NAME_SIZE];
    uint64_t opened_frame;
    PlayerMenuWish wish;

    bool is_in_form;
    Sanction sanction;
    uint16_t minutes;
    TextField reason;

    Phrase outcome; /* Of the last thing done. */
    bool is_refused;
    uint32_t denials;
};

PlayerMenu *player_menu_open(Ui *ui, Session *session, Chat *chat, const char *name)
{
    PlayerMenu *menu = memory_zeroed(1, sizeof *menu);
    *menu = (PlayerMenu){
        .ui = ui,
        .session = session,
        .chat = chat,
        .opened_frame = ui->frame,
        .minutes = 60,
        .reason = {.characters_max = REASON_CHARACTERS_MAX, .bytes_max = REASON_SIZE - 1},
        .denials = session_foyer(session)->denials};
    text_copy(menu->name, sizeof menu->name, name);
    ui->focus = NULL;
    return menu;
}

void player_menu_close(PlayerMenu *menu)
{
    if (menu != NULL && menu->ui->focus == &menu->reason)
        menu->ui->focus = NULL;
    free(menu);
}

const char *player_menu_name(const PlayerMenu *menu)
{
    return menu->name;
}

static void request(PlayerMenu *menu, MessageKind kind, const void *body, const char *outcome)
{
    menu->is_refused = !session_send(menu->session, kind, body);
    menu->outcome = phrase("%s", menu->is_refused ? NO_LINK : outcome);
}

static void leave_form(PlayerMenu *menu)
{
    menu->is_in_form = false;
    menu->ui->focus = NULL;
}

static void send_sanction(PlayerMenu *menu)
{
    const SanctionKind *kind = &kinds[menu->sanction];
    Moderation moderation = {menu->sanction, .minutes = kind->has_length ? menu->minutes : 0};
    memcpy(moderation.name, menu->name, sizeof moderation.name);
    if (kind->meaning != NULL)
        text_copy(moderation.reason, REASON_SIZE, text_field_trimmed(&menu->reason).text);
    request(menu, MESSAGE_MODERATION, &moderation, _(kind->outcome));
    leave_form(menu);
}

void player_menu_propose(PlayerMenu *menu, Sanction sanction)
{
    menu->sanction = sanction;
    menu->is_in_form = true;
    menu->ui->focus = &menu->reason;
    text_field_set(&menu->reason, text_field_trimmed(&menu->reason).text);
    if (kinds[sanction].meaning == NULL)
        send_sanction(menu);
}

static void show_form(PlayerMenu *menu)
{
    static const Choice lengths[] = {{N_("10 min"), 10},       {N_("Hour"), 60},
                                     {N_("Day"), DAY_MINUTES}, {N_("Week"), 7 * DAY_MINUTES},
                                     {N_("No end"), 0},        {0}};
    Ui *ui = menu->ui;
    const SanctionKind *kind = &kinds[menu->sanction];
    const float meaning_height =
        paragraph_height(&ui->canvas, ui_dialog_width(ui, MENU_WIDTH), NOTE_PEN, _(kind->meaning));
    Rect rest = ui_dialog(ui, MENU_WIDTH, 198 + meaning_height + (kind->has_length ? 66.0F : 0));
    const bool is_left = ui_heading(ui, &rest, _(kind->title), SDLK_ESCAPE);
    draw_text(&ui->canvas, cut_top(&rest, 20, 4),
              PEN(15, COLOR_ACCENT, .face = FACE_BOLD, .may_be_cut = true), menu->name);
    ui_cut_paragraph(ui, &rest, NOTE_PEN, _(kind->meaning), 12);
    if (kind->has_length) {
        ui_cut_caption(ui, &rest, _("FOR HOW LONG"));
        ui_choice(ui, cut_top(&rest, 36, GRID), lengths, &menu->minutes);
    }
    ui_cut_caption(ui, &rest, _("REASON"));
    ui_text_field(ui, cut_top(&rest, BUTTON_HEIGHT, 2 * GRID), &menu->reason, _("What happened?"));
    const bool has_reason = text_field_trimmed(&menu->reason).text[0] != '\0';
    const Button send = {
        _(kind->verb), kind->icon, LOOK_PRIMARY,
        .tip = {.key = SDLK_RETURN, .refusal = has_reason ? NULL : _("Give a reason first.")}};
    if (ui_button(ui, rest, &send))
        send_sanction(menu);
    if (is_left)
        leave_form(menu);
}

static void invite_button(PlayerMenu *menu, Rect rect)
{
    const Invitation invitation = company_invitation(menu->session, menu->name);
    const Button button = {
        invitation.to_room ? _("Invite to the room") : _("Invite to your party"), ICON_INVITE,
        .tip = {.key = SDLK_i, .refusal = company_invitation_refusal(menu->session, menu->name)}};
    if (ui_button(menu->ui, rect, &button))
        request(menu, MESSAGE_INVITATION, &invitation, _("Invitation sent."));
}

static void ignore_button(PlayerMenu *menu, Rect rect)
{
    Ignore ignore = {.ignored = !foyer_ignores(session_foyer(menu->session), menu->name)};
    memcpy(ignore.name, menu->name, sizeof ignore.name);
    const Button button = {ignore.ignored ? _("Ignore") : _("Stop ignoring"),
                           ignore.ignored ? ICON_VOLUME_OFF : ICON_VOLUME, .tip = {.key = SDLK_g}};
    if (ui_button(menu->ui, rect, &button))
        request(menu, MESSAGE_IGNORE, &ignore,
                ignore.ignored ? _("Their chat, pings and invitations will not reach you.")
                               : _("You will hear them again."));
}

static void cut_sanctions(PlayerMenu *menu, Rect *rest, const Sanction *sanctions, size_t count)
{
    Rect row = cut_top(rest, BUTTON_HEIGHT, 4);
    const float width = (row.w + 4) / (float)count - 4;
    for (size_t i = 0; i < count; i++) {
        const SanctionKind *kind = &kinds[sanctions[i]];
        const Button button = {_(kind->verb), kind->icon,
                               .tip.key = sanctions[i] == SANCTION_REPORT ? SDLK_r : 0};
        if (ui_button(menu->ui, cut_left(&row, width, 4), &button))
            player_menu_propose(menu, sanctions[i]);
    }
}

/* For the party's leader, and for the room's host. It closes, or the next row would take its place.
 */
static void cut_dismissal(PlayerMenu *menu, Rect *rest, const char *label, MessageKind kind)
{
    PlayerName name;
    memcpy(name.name, menu->name, sizeof name.name);
    if (!ui_button(menu->ui, cut_top(rest, BUTTON_HEIGHT, 4),
                   &(Button){label, .icon = ICON_DISMISS}))
        return;
    request(menu, kind, &name, "");
    if (!menu->is_refused)
        menu->wish = PLAYER_MENU_CLOSE;
}

/* Its place is always kept, so that no button moves under the pointer. */
static void draw_outcome(const PlayerMenu *menu, Rect rect)
{
    const Pen pen = PEN(13, menu->is_refused ? COLOR_BAD : COLOR_GOOD, .face = FACE_BOLD);
    if (menu->outcome.text[0] != '\0')
        draw_excerpt(&menu->ui->canvas, rect, pen, menu->outcome.text);
    else
        draw_excerpt(&menu->ui->canvas, rect, NOTE_PEN,
                     _("Ignoring stops their chat, pings and invitations. A report goes to the "
                       "moderators."));
}

static void show_actions(PlayerMenu *menu)
{
    Ui *ui = menu->ui;
    const SessionStatus *status = session_status(menu->session);
    const bool is_in_lobby = status->state == SESSION_LOBBY;
    const bool can_drop = company_can_drop(menu->session, menu->name);
    const bool can_kick = is_in_lobby && company_can_kick(menu->session, menu->name);
    const bool moderates = status->welcome.moderator;
    const float rows = (float)(4 + is_in_lobby + can_drop + can_kick + 2 * moderates);
    Rect rest =
        ui_dialog(ui, MENU_WIDTH, 36 + rows * PITCH + (moderates ? 30.0F : 0) + OUTCOME_HEIGHT);
    if (ui_heading(ui, &rest, menu->name, SDLK_ESCAPE))
        menu->wish = PLAYER_MENU_CLOSE;
    if (is_in_lobby && ui_button(ui, cut_top(&rest, BUTTON_HEIGHT, 4),
                                 &(Button){_("Profile"), ICON_PLAYER, .tip.key = SDLK_p}))
        menu->wish = PLAYER_MENU_PROFILE;
    if (ui_button(ui, cut_top(&rest, BUTTON_HEIGHT, 4),
                  &(Button){_("Private message"), ICON_SPEECH, .tip.key = SDLK_m})) {
        chat_whisper(menu->chat, menu->name);
        menu->wish = PLAYER_MENU_CLOSE;
    }
    invite_button(menu, cut_top(&rest, BUTTON_HEIGHT, 4));
    if (can_drop)
        cut_dismissal(menu, &rest, _("Drop from the party"), MESSAGE_PARTY_DROP);
    if (can_kick)
        cut_dismissal(menu, &rest, _("Kick from the room"), MESSAGE_ROOM_KICK);
    ignore_button(menu, cut_top(&rest, BUTTON_HEIGHT, 4));
    cut_sanctions(menu, &rest, (Sanction[]){SANCTION_REPORT}, 1);
    if (moderates) {
        cut_top(&rest, GRID, 0);
        ui_cut_caption(ui, &rest, _("AS A MODERATOR"));
        cut_sanctions(menu, &rest, (Sanction[]){SANCTION_MUTE, SANCTION_KICK, SANCTION_BAN}, 3);
        cut_sanctions(menu, &rest, (Sanction[]){SANCTION_UNMUTE, SANCTION_UNBAN}, 2);
    }
    draw_outcome(menu, rect_moved(rest, 0, GRID));
}

PlayerMenuWish player_menu_frame(PlayerMenu *menu)
{
    Ui *ui = menu->ui;
    const Foyer *foyer = session_foyer(menu->session);
    if (foyer->denials != menu->denials) {
        menu->outcome = phrase_told(foyer->denied.text);
        menu->is_refused = true;
        menu->denials = foyer->denials;
    }
    const bool was_inert = ui->inert;
    ui->inert |= ui->frame == menu->opened_frame; /* The click that opened it is not for it. */
    menu->wish = PLAYER_MENU_STAY;
    (menu->is_in_form ? show_form : show_actions)(menu);
    ui->inert = was_inert;
    return menu->wish;
}
