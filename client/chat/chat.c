/* Chat's panel and overlay: takes what the player types, and follows what the session hears. */
#include "client/chat/chat.h"

#include "client/chat/channels.h"
#include "client/chat/transcript.h"
#include "client/ui/text_field.h"
#include "proto/text.h"

#define PADDING 10.0F
#define CHIP_HEIGHT 30.0F
#define FIELD_HEIGHT 36.0F

struct Chat {
    Ui *ui;
    Session *session;
    Transcript transcript;
    uint32_t lines_heard, denials_heard, lines_read; /* As the foyer counts them. */

    TextField field;
    Phrase last_typed;
    Channels channels;
    ChatChannel channel;
    char confidant[NAME_SIZE]; /* To whom the private channel leads. */
    char last_whisperer[NAME_SIZE];
    char clicked[NAME_SIZE];
    bool has_click;
};

Chat *chat_create(Ui *ui, Session *session)
{
    Chat *chat = memory_zeroed(1, sizeof *chat);
    chat->ui = ui;
    chat->session = session;
    chat->field.characters_max = CHAT_CHARACTERS_MAX;
    return chat;
}

static void release_keyboard(Chat *chat)
{
    if (chat_has_keyboard(chat))
        chat->ui->focus = NULL;
}

void chat_destroy(Chat *chat)
{
    if (chat != NULL)
        release_keyboard(chat);
    free(chat);
}

static void add_note(Chat *chat, Voice voice, const char *text)
{
    ChatLine line = {.channel = CHAT_NOTICE};
    text_copy(line.text, sizeof line.text, text);
    transcript_add(&chat->transcript, &line, voice, chat->ui->now_us);
}

void chat_note(Chat *chat, const char *text)
{
    add_note(chat, VOICE_NOTE, text);
}

static bool is_own(const Chat *chat, const ChatLine *line)
{
    return line->channel != CHAT_NOTICE &&
           strcmp(line->from, session_status(chat->session)->welcome.name) == 0;
}

/* The first line from `number` on that the foyer still has. */
static uint32_t first_kept(const Foyer *foyer, uint32_t number)
{
    return foyer->line_count - number > FOYER_LINES ? foyer->line_count - FOYER_LINES : number;
}

static void hear_lines(Chat *chat)
{
    const Foyer *foyer = session_foyer(chat->session);
    for (uint32_t n = first_kept(foyer, chat->lines_heard); n != foyer->line_count; n++) {
        const ChatLine *line = &foyer->lines[n % FOYER_LINES];
        transcript_add(&chat->transcript, line, is_own(chat, line) ? VOICE_OWN : VOICE_OTHER,
                       chat->ui->now_us);
        if (line->channel == CHAT_PRIVATE && !is_own(chat, line))
            text_copy(chat->last_whisperer, NAME_SIZE, line->from);
    }
    chat->lines_heard = foyer->line_count;
    if (chat->confidant[0] == '\0')
        text_copy(chat->confidant, NAME_SIZE, chat->last_whisperer);
}

/* A half-typed line stays on its channel, so that it is never said to others than was meant. */
static void follow_channels(Chat *chat)
{
    const Channels now = channels_open(chat->session, chat->confidant[0] != '\0');
    const bool has_moved = now.open[0] != chat->channels.open[0];
    if (chat->field.text[0] == '\0' &&
        (has_moved || channels_find(&now, chat->channel) == now.count))
        chat->channel = now.open[0];
    chat->channels = now;
}

static void catch_up(Chat *chat)
{
    hear_lines(chat);
    follow_channels(chat);
}

static bool tell(Chat *chat, MessageKind kind, const void *body, Error *error)
{
    return session_send(chat->session, kind, body) ||
           error_set(error, _("Not sent: the server does not answer just now."));
}

static bool say(Chat *chat, ChatChannel channel, const char *to, const char *text, Error *error)
{
    ChatLine line = {.channel = channel};
    text_copy(line.text, sizeof line.text, text);
    text_copy(line.to, sizeof line.to, channel == CHAT_PRIVATE ? to : "");
    return tell(chat, MESSAGE_CHAT, &line, error);
}

static bool obey_say(Chat *chat, const ChatCommand *command, Error *error)
{
    if (channels_find(&chat->channels, chat->channel) == chat->channels.count)
        return error_set(error, _("You can no longer talk there. Choose another channel."));
    return say(chat, chat->channel, chat->confidant, command->text, error);
}

static bool obey_whisper(Chat *chat, const ChatCommand *command, Error *error)
{
    chat_whisper(chat, command->name);
    return command->text[0] == '\0' || say(chat, CHAT_PRIVATE, command->name, command->text, error);
}

static bool obey_ignore(Chat *chat, const ChatCommand *command, Error *error)
{
    Ignore ignore = {.ignored = command->verb == VERB_IGNORE};
    text_copy(ignore.name, sizeof ignore.name, command->name);
    return tell(chat, MESSAGE_IGNORE, &ignore, error);
}

static bool obey_report(Chat *chat, const ChatCommand *command, Error *error)
{
    Moderation report = {.sanction = SANCTION_REPORT};
    text_copy(report.name, sizeof report.name, command->name);
    text_copy(report.reason, sizeof report.reason, command->text);
    return tell(chat, MESSAGE_MODERATION, &report, error);
}

static bool obey_help(Chat *chat, const ChatCommand *command, Error *error)
{
    (void)command;
    (void)error;
    chat_note(chat, chat_command_help().text);
    return true;
}

/* Returns whether chat is done with: the line is gone, and has no answer to be read here. */
static bool submit(Chat *chat)
{
    static bool (*const deeds[])(Chat *, const ChatCommand *, Error *) = {
        [VERB_SAY] = obey_say,         [VERB_WHISPER] = obey_whisper, [VERB_IGNORE] = obey_ignore,
        [VERB_UNIGNORE] = obey_ignore, [VERB_REPORT] = obey_report,   [VERB_HELP] = obey_help,
    };
    const Phrase typed = text_field_trimmed(&chat->field);
    if (typed.text[0] == '\0')
        return true;
    Acquaintances known = {.last_whisperer = chat->last_whisperer};
    channels_list_people(chat->session, &known);
    ChatCommand command;
    Error error;
    chat->transcript.scrolled_up = 0;
    if (!chat_command_parse(typed.text, &known, &command, &error) ||
        !deeds[command.verb](chat, &command, &error)) {
        add_note(chat, VOICE_REFUSAL, error.text);
        return false;
    }
    chat->last_typed = typed;
    text_field_set(&chat->field, "");
    return command.verb != VERB_HELP && (command.verb != VERB_WHISPER || command.text[0] != '\0');
}

static void step_channel(Chat *chat, bool back)
{
    const Channels *channels = &chat->channels;
    const uint32_t step = back ? channels->count - 1 : 1;
    chat->channel =
        channels->open[(channels_find(channels, chat->channel) + step) % channels->count];
}

static void take_stroke(Chat *chat, const Stroke *stroke, bool is_docked)
{
    if (stroke->key == SDLK_RETURN) {
        if (!stroke->repeat && submit(chat) && !is_docked)
            release_keyboard(chat);
    } else if (stroke->key == SDLK_ESCAPE) {
        release_keyboard(chat);
    } else if (stroke->key == SDLK_TAB) {
        step_channel(chat, stroke->shift);
    } else if (stroke->key == SDLK_UP && chat->field.text[0] == '\0') {
        text_field_set(&chat->field, chat->last_typed.text);
    } else if (stroke->key == SDLK_PAGEUP || stroke->key == SDLK_PAGEDOWN) {
        chat->transcript.scrolled_up += (stroke->key == SDLK_PAGEUP ? 2 : -2) * BUTTON_HEIGHT;
    } else {
        text_field_stroke(&chat->field, stroke);
    }
}

/* One frame can hold the end of a line, Enter, and the start of the next. */
static void take_strokes(Chat *chat, bool is_docked)
{
    PlayerInput *input = chat->ui->input;
    if (!chat_has_keyboard(chat) || chat->ui->inert)
        return;
    for (uint32_t i = 0; i < input->stroke_count && chat_has_keyboard(chat); i++)
        take_stroke(chat, &input->strokes[i], is_docked);
    input->stroke_count = 0;
}

static Phrase audience_of(const Chat *chat, ChatChannel channel)
{
    return channel == CHAT_PRIVATE ? phrase(_("To %s"), chat->confidant)
                                   : phrase("%s", _(channel_styles[channel].audience));
}

static void show_chip(Chat *chat, Rect rect, ChatChannel channel, Pen pen, const char *label)
{
    Ui *ui = chat->ui;
    const Touch touch = ui_touch(ui, rect);
    const Color color = channel_styles[channel].color;
    const bool is_chosen = channel == chat->channel;
    pen.may_be_cut = channel == CHAT_PRIVATE;
    pen.color = is_chosen || touch.hovered ? color : color_mixed(color, COLOR_MUTED, 0.6F);
    draw_box(&ui->canvas, rect, CORNER, color_faded(color, is_chosen || touch.held ? 0.2F : 0.05F));
    if (is_chosen)
        draw_outline(&ui->canvas, rect, CORNER, 1, color);
    draw_text(&ui->canvas, rect_inset(rect, 3), pen, label);
    ui_tip(ui, rect, &(Tip){.title = audience_of(chat, channel).text, .key = SDLK_TAB});
    if (touch.clicked) {
        chat->channel = channel;
        chat_take_keyboard(chat);
    }
}

/* The private one comes last, and takes what room is left. */
static void show_chips(Chat *chat, Rect rest)
{
    const Pen pen = PEN(12, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE);
    for (uint32_t i = 0; i < chat->channels.count; i++) {
        const ChatChannel channel = chat->channels.open[i];
        const Phrase label = channel == CHAT_PRIVATE
                                 ? audience_of(chat, channel)
                                 : phrase("%s", _(channel_styles[channel].label));
        const float width = fminf(rest.w, text_width(&chat->ui->canvas, pen, label.text) + 18);
        show_chip(chat, cut_left(&rest, width, 4), channel, pen, label.text);
    }
}

static void show_composer(Chat *chat, Rect rest, bool is_docked)
{
    const Button send = {.icon = ICON_SEND,
                         .tip = {.title = _("Send"), .text = _("Or press Enter.")}};
    if (ui_button(chat->ui, cut_right(&rest, FIELD_HEIGHT, 4), &send) && submit(chat) && !is_docked)
        release_keyboard(chat);
    ui_text_field(chat->ui, rest, &chat->field, audience_of(chat, chat->channel).text);
}

static void show_lines(Chat *chat, Rect window)
{
    Ui *ui = chat->ui;
    Transcript *transcript = &chat->transcript;
    if (transcript->count == 0)
        draw_paragraph(&ui->canvas, rect_around(rect_centre(window), window.w, 40),
                       PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE),
                       _("Nothing said yet.\n/help lists commands."));
    const char *name = transcript_show(transcript, ui, window);
    const Rect corner = {window.x + window.w - 28, window.y + window.h - 28, 28, 28};
    if (transcript->scrolled_up == 0) {
        chat->lines_read = chat->lines_heard;
    } else if (ui_button(ui, corner,
                         &(Button){.icon = ICON_DOWN,
                                   .chosen = chat_unread(chat) > 0,
                                   .tip.title = _("To the newest")})) {
        transcript->scrolled_up = 0;
        return;
    }
    chat->has_click = name != NULL;
    if (name != NULL)
        text_copy(chat->clicked, NAME_SIZE, name);
}

static void show_panel(Chat *chat, Rect rect, bool is_docked)
{
    Ui *ui = chat->ui;
    ui_panel(ui, rect);
    Rect rest = rect_inset(rect, PADDING);
    const Rect composer = cut_bottom(&rest, FIELD_HEIGHT, 6);
    Rect chips = cut_bottom(&rest, CHIP_HEIGHT, 6);
    show_lines(chat, rest);
    if (!is_docked && ui_close_button(ui, cut_right(&chips, FIELD_HEIGHT, 4), SDLK_ESCAPE))
        release_keyboard(chat);
    show_chips(chat, chips);
    show_composer(chat, composer, is_docked);
    if (!ui->inert && ui->input->released != POINTER_NONE && !rect_holds(rect, ui->press))
        release_keyboard(chat);
}

void chat_panel(Chat *chat, Rect rect)
{
    catch_up(chat);
    take_strokes(chat, true);
    if (!chat->ui->input->typing && ui_key(chat->ui, SDLK_RETURN))
        chat_take_keyboard(chat);
    show_panel(chat, rect, true);
}

void chat_enter_match(Chat *chat)
{
    hear_lines(chat);
    for (uint32_t i = 0; i < TRANSCRIPT_LINES; i++)
        chat->transcript.lines[i].came_us = 0;
    chat->lines_read = chat->lines_heard;
    chat->denials_heard = session_foyer(chat->session)->denials;
    release_keyboard(chat);
}

void chat_overlay(Chat *chat, Rect rect)
{
    const Foyer *foyer = session_foyer(chat->session);
    catch_up(chat);
    if (foyer->denials != chat->denials_heard)
        add_note(chat, VOICE_REFUSAL, foyer->denied.text);
    chat->denials_heard = foyer->denials;
    take_strokes(chat, false);
    if (chat_has_keyboard(chat))
        show_panel(chat, rect, false);
    else if (rect.h > 0)
        transcript_draw_passing(&chat->transcript, chat->ui, rect);
}

uint32_t chat_unread(const Chat *chat)
{
    const Foyer *foyer = session_foyer(chat->session);
    uint32_t unread = 0;
    for (uint32_t n = first_kept(foyer, chat->lines_read); n != foyer->line_count; n++)
        unread += !is_own(chat, &foyer->lines[n % FOYER_LINES]);
    return unread;
}

void chat_take_keyboard(Chat *chat)
{
    chat->ui->focus = &chat->field;
}

bool chat_has_keyboard(const Chat *chat)
{
    return chat->ui->focus == &chat->field;
}

void chat_whisper(Chat *chat, const char *name)
{
    text_copy(chat->confidant, NAME_SIZE, name);
    follow_channels(chat);
    chat->channel = CHAT_PRIVATE;
    chat_take_keyboard(chat);
}

const char *chat_take_clicked_name(Chat *chat)
{
    const bool has_click = chat->has_click;
    chat->has_click = false;
    return has_click ? chat->clicked : NULL;
}
