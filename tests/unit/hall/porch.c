/* Stands between the hall and its session, and works the hall by the words on the screen. */
#include "tests/unit/hall/porch.h"

/* The linker sends the hall's calls here. */
bool catch_send(Session *session, MessageKind kind,
                const void *body) __asm__("__wrap_session_send");
bool catch_ask(Session *session, const Question *question) __asm__("__wrap_session_ask");

/* A session with no link never counts bytes, so the count's place can hold the way to its porch. */
static Porch *porch_of(const Session *session)
{
    void *porch = NULL;
    memcpy(&porch, &session_status(session)->bytes_in, sizeof porch);
    return porch;
}

bool catch_send(Session *session, MessageKind kind, const void *body)
{
    Porch *porch = porch_of(session);
    uint8_t packed[4096];
    Error error;
    const size_t size = message_pack(kind, body, packed, sizeof packed);
    if (!message_unpack(&porch->sent, (Blob){packed, size}, &error))
        fail_msg("a server would refuse it: %s", error.text);
    porch->sent_count++;
    return true;
}

bool catch_ask(Session *session, const Question *question)
{
    Porch *porch = porch_of(session);
    porch->asked = *question;
    porch->asked_count++;
    foyer_note_question(porch->foyer, question);
    porch->answers[question->topic].kind = message_answering(question->topic);
    foyer_hear(porch->foyer, &porch->answers[question->topic]);
    return true;
}

void porch_reenter(Porch *porch, bool is_offline)
{
    hall_destroy(porch->hall);
    porch->hall =
        hall_create(&(HallDesc){porch->desk->ui, porch->session, porch->chat, porch->folder.text,
                                is_offline, .server_key = &porch->server_key});
    porch_wait(porch, 40);
}

int porch_open(void **state)
{
    Porch *porch = memory_zeroed(1, sizeof *porch);
    desk_open(state);
    porch->desk = *state;
    porch->desk->frame.now_us *= 3600; /* The clock of a machine that has been up for a while. */
    porch->folder = scratch_create();
    porch->identity = identity_generate();
    /* With a name that cannot be sent, it opens no socket. */
    porch->session = session_create(
        &(SessionDesc){.server = "nowhere", .identity = porch->identity, .name = "\n"}, 0);
    porch->status = (SessionStatus *)session_status(porch->session);
    porch->foyer = (Foyer *)session_foyer(porch->session);
    *porch->status = (SessionStatus){SESSION_LOBBY, .welcome = {"Ada", .server_name = "Hearth"}};
    memcpy(&porch->status->bytes_in, &(void *){porch}, sizeof(void *));
    porch->answers = memory_zeroed(TOPIC_COUNT, sizeof *porch->answers);
    porch->chat = chat_create(porch->desk->ui, porch->session);
    porch_reenter(porch, false);
    *state = porch;
    return 0;
}

int porch_close(void **state)
{
    Porch *porch = *state;
    hall_destroy(porch->hall);
    chat_destroy(porch->chat);
    session_destroy(porch->session);
    identity_destroy(porch->identity);
    scratch_remove(&porch->folder);
    desk_close(&(void *){porch->desk});
    free(porch->answers);
    free(porch);
    return 0;
}

RoomState *porch_seat(Porch *porch)
{
    porch->foyer->room = (RoomState){.room = 7,
                                     .revision = 3,
                                     .settings = {"Friday", .seats = 4, .teams = 2, .minutes = 10},
                                     .host = "Bea",
                                     .seat = 1,
                                     .seats = {{ROOM_PLAYER, 0, .player = {"Bea", .level = 4}},
                                               {ROOM_PLAYER, 1, .player = {"Ada", .level = 1}},
                                               {ROOM_AI, 0, .ai_level = AI_HARD},
                                               {ROOM_OPEN, .team = 1}},
                                     .seats_count = 4};
    SDL_strlcpy(porch->foyer->room.settings.game, games[0]->name, ID_SIZE);
    return &porch->foyer->room;
}

void porch_deny(Porch *porch, Denial reason, const char *text)
{
    porch->foyer->denied.reason = reason;
    SDL_strlcpy(porch->foyer->denied.text, text, sizeof porch->foyer->denied.text);
    porch->foyer->denials++;
    porch_wait(porch, 40);
}

void porch_frame(Porch *porch, const SDL_Event *event)
{
    Ui *ui = desk_frame(porch->desk, event);
    porch->wish = hall_frame(porch->hall);
    ui_end(ui);
}

void porch_wait(Porch *porch, uint32_t ms)
{
    for (const uint64_t end_us = porch->desk->frame.now_us + ms * 1000ULL;
         porch->desk->frame.now_us < end_us;) {
        porch->desk->frame.now_us += ms > 200 ? 80 * 1000 : 0;
        porch_frame(porch, NULL);
    }
}

void porch_key(Porch *porch, SDL_Keycode key)
{
    porch_frame(
        porch, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.sym = key}});
}

void porch_type(Porch *porch, const char *text)
{
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    porch_frame(porch, &event);
}

bool porch_shows(Porch *porch, const char *text, Spot *where)
{
    Canvas *canvas = &porch->desk->ui->canvas;
    uint32_t found = 0;
    for (int32_t pen = 2 * 10; pen < 2 * 27; pen++) {
        const Line line = {text, strlen(text), pen % 2 == 0 ? FACE_REGULAR : FACE_BOLD, pen / 2};
        const Sprite sprite = atlas_line(canvas->atlas, &line);
        for (uint32_t i = found; sprite.height > 0 && i < canvas->quad_count; i++)
            if (canvas->quads[i].source.x * ATLAS_SIZE == (float)sprite.x &&
                canvas->quads[i].source.y * ATLAS_SIZE == (float)sprite.y)
                found = i + 1;
    }
    if (found > 0 && where != NULL)
        *where = rect_centre(canvas->quads[found - 1].pixels);
    return found > 0;
}

void porch_click(Porch *porch, const char *text)
{
    Spot where = {0};
    porch_frame(porch, NULL);
    if (!porch_shows(porch, text, &where))
        fail_msg("\"%s\" is not on the screen", text);
    const SDL_Event press = button_event(true, where), release = button_event(false, where);
    porch_frame(porch, &press);
    porch_frame(porch, &release);
}
