/* Reads, writes and moves the player's keys. */
#include "client/app/keys_page.h"

#include <strings.h>

#include "client/games/saved.h"
#include "client/games/table.h"
#include "client/input/keymap.h"
#include "client/ui/key_names.h"

#define FILE_NAME "keys.yaml"
#define ROW_HEIGHT 40.0F

enum { KEY_NAME_SIZE = 32, SAVED_MOVES_MAX = 512 };
enum { NOTICE_US = 8 * 1000 * 1000 };

struct KeysPage {
    Keymaps keymaps;
    const char *folder;
    const Control *awaited; /* The row whose new key the player is about to press. */
    uint64_t notice_until_us;
    Phrase notice;
    float scroll;
    uint16_t shown, in_force; /* Maps. */
};

static uint16_t map_count(void)
{
    uint16_t count = 1;
    while (games[count - 1] != NULL && count < KEYMAPS_MAX)
        count++;
    return count;
}

static const char *name_of_map(uint16_t map)
{
    return map == KEYMAP_OF_CLIENT ? "muster" : games[map - 1]->name;
}

static const Control *controls_of(uint16_t map)
{
    return map == KEYMAP_OF_CLIENT ? client_controls : client_game_of(games[map - 1])->controls;
}

typedef struct SavedMove {
    char game[ID_SIZE], usual[KEY_NAME_SIZE], now[KEY_NAME_SIZE];
} SavedMove;

typedef struct SavedKeys {
    SavedMove moved[SAVED_MOVES_MAX];
    uint16_t moved_count;
} SavedKeys;

static const Field move_rows[] = {
    {FIELD(SavedMove, game), AS_TEXT, .required = true},
    {FIELD(SavedMove, usual), AS_TEXT, .required = true},
    {FIELD(SavedMove, now), AS_TEXT, .required = true},
};
static const FieldTable move_fields = FIELD_TABLE(SavedMove, move_rows);
static const Field saved_rows[] = {{LIST(SavedKeys, moved), AS_STRUCT(move_fields)}};
static const FieldTable saved_fields = FIELD_TABLE(SavedKeys, saved_rows);

/* SDL's name, which is that on a US keyboard. The few keys with none of their own get a number. */
static Phrase saved_name(SDL_Scancode place)
{
    const char *name = SDL_GetScancodeName(place);
    return name[0] != '\0' && SDL_GetScancodeFromName(name) == place ? phrase("%s", name)
                                                                     : phrase("Key %d", place);
}

static SDL_Scancode place_named(const char *name)
{
    if (strncasecmp(name, "Key ", 4) != 0)
        return SDL_GetScancodeFromName(name);
    const long place = strtol(name + 4, NULL, 10);
    return place > 0 && place < SDL_NUM_SCANCODES ? (SDL_Scancode)place : SDL_SCANCODE_UNKNOWN;
}

static void save_keys(const KeysPage *page)
{
    SavedKeys *saved = memory_zeroed(1, sizeof *saved);
    for (uint16_t map = 0; map < map_count(); map++) {
        for (uint32_t place = 0; place < SDL_NUM_SCANCODES; place++) {
            const SDL_Scancode key = (SDL_Scancode)page->keymaps.maps[map].meanings[place];
            if (!keymaps_has_moved(&page->keymaps, map, key) ||
                saved->moved_count == SAVED_MOVES_MAX)
                continue;
            SavedMove *move = &saved->moved[saved->moved_count++];
            SDL_strlcpy(move->game, name_of_map(map), sizeof move->game);
            SDL_strlcpy(move->usual, saved_name(key).text, sizeof move->usual);
            SDL_strlcpy(move->now, saved_name((SDL_Scancode)place).text, sizeof move->now);
        }
    }
    saved_write(page->folder, FILE_NAME, &saved_fields, saved);
    free(saved);
}

static void warn_of(const KeysPage *page, const char *name, const char *fault)
{
    fprintf(stderr, "muster: %s/" FILE_NAME ": \"%s\" %s. That move is left out.\n", page->folder,
            name, fault);
}

static void take_move(KeysPage *page, uint16_t map, const SavedMove *move)
{
    const SDL_Scancode key = place_named(move->usual), place = place_named(move->now);
    if (key_is_fixed(key) || key_is_fixed(place))
        warn_of(page, key_is_fixed(key) ? move->usual : move->now, "is no key that can be moved");
    else
        keymaps_move(&page->keymaps, map, key, place);
}

/* The client's moves come first, as each game's are told from those. */
KeysPage *keys_page_open(const char *folder)
{
    KeysPage *page = memory_zeroed(1, sizeof *page);
    SavedKeys *saved = memory_zeroed(1, sizeof *saved);
    bool is_taken[SAVED_MOVES_MAX] = {false};
    page->folder = folder;
    keymaps_start(&page->keymaps);
    saved_read(folder, FILE_NAME, &saved_fields, saved);
    for (uint16_t map = 0; map < map_count(); map++) {
        for (uint16_t i = 0; i < saved->moved_count; i++) {
            if (strcasecmp(saved->moved[i].game, name_of_map(map)) != 0)
                continue;
            take_move(page, map, &saved->moved[i]);
            is_taken[i] = true;
        }
    }
    for (uint16_t i = 0; i < saved->moved_count; i++)
        if (!is_taken[i])
            warn_of(page, saved->moved[i].game, "is neither a game nor \"muster\"");
    free(saved);
    return page;
}

void keys_page_close(KeysPage *page)
{
    free(page);
}

static void show_map(KeysPage *page, uint16_t map)
{
    page->shown = map;
    page->scroll = 0;
    page->awaited = NULL;
    page->notice_until_us = 0;
}

void keys_page_put_in_force(KeysPage *page, PlayerInput *input, const ClientGame *game)
{
    uint16_t map = map_count() - 1;
    while (map != KEYMAP_OF_CLIENT && (game == NULL || games[map - 1] != game->game))
        map--;
    if (map != page->in_force)
        show_map(page, map);
    page->in_force = map;
    input->keymap = &page->keymaps.maps[map];
    input->is_in_match = game != NULL;
}

static void tell(KeysPage *page, const Ui *ui, Phrase notice)
{
    page->notice = notice;
    page->notice_until_us = ui->now_us + NOTICE_US;
}

static const Control *row_of_key(const Control *row, SDL_Scancode key)
{
    while (row->does != NULL && (row->key == SDLK_UNKNOWN || key_usual_place(row->key) != key))
        row++;
    return row->does != NULL ? row : NULL;
}

/* NULL if the key does nothing in that map. */
static const Control *control_of_key(uint16_t map, SDL_Scancode key)
{
    const Control *row = row_of_key(key_is_clients(key) ? client_controls : controls_of(map), key);
    return row != NULL || map == KEYMAP_OF_CLIENT ? row : row_of_key(watcher_controls, key);
}

/* One row for each key. A watcher's key that the game uses too moves with the game's row. */
static uint32_t list_rows(uint16_t map, const Control *rows[SDL_NUM_SCANCODES])
{
    const Control *const lists[] = {controls_of(map), watcher_controls};
    uint32_t count = 0;
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (const Control *row = lists[list]; row->does != NULL; row++)
            if (row->key != SDLK_UNKNOWN &&
                (list == 0 || control_of_key(map, key_usual_place(row->key)) == row))
                rows[count++] = row;
    return count;
}

/* The client's own keys share the keyboard with every game, so one may take a key from several. */
static Phrase news_of_move(const KeysPage *page, SDL_Scancode place)
{
    const Keymaps *before = &page->keymaps;
    const SDL_Scancode key = key_usual_place(page->awaited->key);
    const Phrase now = key_place_name(place);
    const Phrase left = key_place_name(keymap_place_of(&before->maps[page->shown], key));
    const Control *other =
        control_of_key(page->shown, (SDL_Scancode)before->maps[page->shown].meanings[place]);
    if (other != NULL && other->key != page->awaited->key)
        return phrase(_("%s was in use, so the two are swapped. “%s” is now on %s."), now.text,
                      _(other->does), left.text);
    for (uint16_t map = 1; other == NULL && page->shown == KEYMAP_OF_CLIENT && map < map_count();
         map++)
        if (control_of_key(map, (SDL_Scancode)before->maps[map].meanings[place]) != NULL)
            return phrase(
                _("%s was in use, so the two are swapped. What it did in a game is now on %s."),
                now.text, left.text);
    return phrase(_("“%s” is now on %s."), _(page->awaited->does), now.text);
}

static void await_key(KeysPage *page, Ui *ui)
{
    const SDL_Scancode place = ui->input->struck;
    if (place == SDL_SCANCODE_ESCAPE || ui->input->pressed != POINTER_NONE) {
        page->awaited = NULL;
    } else if (place != SDL_SCANCODE_UNKNOWN && key_is_fixed(place)) {
        tell(page, ui,
             phrase(_("%s keeps its meaning. Press another key."), key_place_name(place).text));
    } else if (place != SDL_SCANCODE_UNKNOWN) {
        tell(page, ui, news_of_move(page, place));
        keymaps_move(&page->keymaps, page->shown, key_usual_place(page->awaited->key), place);
        page->awaited = NULL;
        save_keys(page);
    }
}

static void cut_maps(KeysPage *page, Ui *ui, Rect *rest)
{
    Choice choices[KEYMAPS_MAX + 1] = {{0}};
    const uint16_t count = map_count(), abreast = rest->w < 480 ? 3 : count;
    uint16_t chosen = page->shown;
    for (uint16_t map = 0; map < count; map++) {
        const char *label = map == KEYMAP_OF_CLIENT ? N_("Everywhere") : games[map - 1]->title;
        choices[map % abreast] = (Choice){label, map};
        choices[map % abreast + 1] = (Choice){0};
        if (map % abreast == abreast - 1 || map == count - 1)
            ui_choice(ui, cut_top(rest, 36, 4), choices, &chosen);
    }
    cut_top(rest, GRID, 0);
    if (chosen != page->shown)
        show_map(page, chosen);
}

static void show_row(KeysPage *page, Ui *ui, Rect rect, const Control *row)
{
    const SDL_Scancode key = key_usual_place(row->key);
    const bool is_awaited = page->awaited == row;
    if (ui_row(ui, rect, is_awaited)) {
        page->awaited = row;
        page->notice_until_us = 0;
    }
    Rect rest = {rect.x + GRID, rect.y + 6, rect.w - 2 * GRID, rect.h - 12};
    const Phrase name =
        is_awaited ? phrase("?")
                   : key_place_name(keymap_place_of(&page->keymaps.maps[page->shown], key));
    const Rect cap = cut_right(&rest, fmaxf(32, key_cap_width(&ui->canvas, name.text)), GRID);
    draw_key_cap(&ui->canvas, cap, name.text);
    if (is_awaited)
        ui_beckon(ui, cap);
    else if (keymaps_has_moved(&page->keymaps, page->shown, key))
        draw_outline(&ui->canvas, cap, 5, 1, COLOR_ACCENT);
    const Pen pen = PEN(13, COLOR_TEXT);
    const float height = paragraph_height(&ui->canvas, rest.w, pen, _(row->does));
    draw_paragraph(&ui->canvas, rect_around(rect_centre(rest), rest.w, height), pen, _(row->does));
}

static void show_rows(KeysPage *page, Ui *ui, Rect window)
{
    const uint32_t lanes = window.w < 560 ? 1 : 2;
    const Control *rows[SDL_NUM_SCANCODES];
    const uint32_t count = list_rows(page->shown, rows);
    const uint32_t lines = (count + lanes - 1) / lanes;
    const float pitch = (window.w + 4) / (float)lanes;
    const Rect all =
        ui_scroll_begin(ui, window, (ROW_HEIGHT + 4) * (float)lines - 4, &page->scroll);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t line = i / lanes, lane = i % lanes;
        show_row(page, ui,
                 (Rect){all.x + pitch * (float)lane, all.y + (ROW_HEIGHT + 4) * (float)line,
                        pitch - 4, ROW_HEIGHT},
                 rows[i]);
    }
    ui_scroll_end(ui);
}

static void show_foot(KeysPage *page, Ui *ui, Rect foot)
{
    const Keymap *shown = &page->keymaps.maps[page->shown];
    bool has_moves = false;
    for (uint32_t place = 0; place < SDL_NUM_SCANCODES; place++)
        has_moves |=
            shown->meanings[place] != (page->shown == KEYMAP_OF_CLIENT
                                           ? place
                                           : page->keymaps.maps[KEYMAP_OF_CLIENT].meanings[place]);
    const Button reset = {.label = _("Reset keys"),
                          .icon = ICON_AGAIN,
                          .tip = {.text = _("Puts the keys on this page back where they began."),
                                  .refusal = has_moves ? NULL : _("No key here has been moved.")}};
    const Rect corner = foot.w < 480 ? cut_bottom(&foot, 36, 4) : cut_right(&foot, 184, 2 * GRID);
    if (ui_button(ui, rect_around(rect_centre(corner), corner.w, 36), &reset)) {
        keymaps_reset(&page->keymaps, page->shown);
        save_keys(page);
        tell(page, ui, phrase("%s", _("These keys are back where they began.")));
    }
    const bool has_notice = ui->now_us < page->notice_until_us;
    const char *text = has_notice              ? page->notice.text
                       : page->awaited != NULL ? _("Press the new key. Escape cancels.")
                                               : _("Choose a row, and then press its new key.");
    const Pen pen = PEN(13, has_notice || page->awaited != NULL ? COLOR_ACCENT : COLOR_MUTED);
    const float height = fminf(foot.h, paragraph_height(&ui->canvas, foot.w, pen, text));
    draw_paragraph(&ui->canvas, rect_around(rect_centre(foot), foot.w, height), pen, text);
}

void keys_page_show(KeysPage *page, Ui *ui, Rect room)
{
    if (page->awaited != NULL)
        await_key(page, ui);
    cut_maps(page, ui, &room);
    const Rect foot = cut_bottom(&room, room.w < 480 ? 112 : 54, GRID);
    show_rows(page, ui, room);
    show_foot(page, ui, foot);
    ui->input->awaits_key = page->awaited != NULL;
}
