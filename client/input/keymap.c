/* Moves keys, and tells what a press means. */
#include "client/input/keymap.h"

#include "proto/translatable.h"

const Control client_controls[] = {
    {.does = N_("Show the controls"), .key = SDLK_F1, .is_watchers_too = true},
    {.does = N_("Network display"), .key = SDLK_F9, .is_watchers_too = true},
    {.does = N_("Settings"), .key = SDLK_F10, .is_watchers_too = true},
    {.does = N_("Full screen"), .key = SDLK_F11, .is_watchers_too = true},
    {.does = N_("Save a screenshot"), .key = SDLK_F12, .is_watchers_too = true},
    {0},
};

const Control watcher_controls[] = {
    {.does = N_("Watching: pause or play"), .key = SDLK_SPACE, .is_watchers_only = true},
    {.does = N_("Back 10 seconds"), .key = SDLK_j, .is_watchers_only = true},
    {.does = N_("On 10 seconds"), .key = SDLK_l, .is_watchers_only = true},
    {.does = N_("Slower"), .key = SDLK_MINUS, .is_watchers_only = true},
    {.does = N_("Faster"), .key = SDLK_EQUALS, .is_watchers_only = true},
    {.does = N_("Watching: to the start"), .key = SDLK_HOME, .is_watchers_only = true},
    {.does = N_("Watching: to the end"), .key = SDLK_END, .is_watchers_only = true},
    {.does = N_("Whose eyes"), .key = SDLK_f, .is_watchers_only = true},
    {.does = N_("Follow the next player"),
     .key = SDLK_n,
     .is_watchers_only = true,
     .is_minor = true},
    {0},
};

/* From SDL_SCANCODE_A to SDL_SCANCODE_SLASH. */
static const char signs[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\033\b\t -=[]\\#;'`,./";

SDL_Scancode key_usual_place(SDL_Keycode key)
{
    if ((key & SDLK_SCANCODE_MASK) != 0)
        return (SDL_Scancode)(key & (SDL_NUM_SCANCODES - 1));
    if (key == SDLK_DELETE)
        return SDL_SCANCODE_DELETE;
    const char *sign = key > 0 && key < SDLK_DELETE ? SDL_strchr(signs, key) : NULL;
    return sign != NULL ? (SDL_Scancode)(SDL_SCANCODE_A + (sign - signs)) : SDL_SCANCODE_UNKNOWN;
}

SDL_Keycode key_usually_at(SDL_Scancode place)
{
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_SLASH)
        return signs[place - SDL_SCANCODE_A];
    return place == SDL_SCANCODE_DELETE ? SDLK_DELETE : SDL_SCANCODE_TO_KEYCODE((SDL_Keycode)place);
}

bool key_is_fixed(SDL_Scancode place)
{
    const bool is_modifier = place >= SDL_SCANCODE_LCTRL && place <= SDL_SCANCODE_RGUI;
    return place < SDL_SCANCODE_A || place >= SDL_SCANCODE_MODE || place == SDL_SCANCODE_ESCAPE ||
           place == SDL_SCANCODE_RETURN || place == SDL_SCANCODE_KP_ENTER ||
           (is_modifier && place != SDL_SCANCODE_LALT && place != SDL_SCANCODE_RALT);
}

bool key_is_clients(SDL_Scancode key)
{
    for (const Control *control = client_controls; control->does != NULL; control++)
        if (key_usual_place(control->key) == key)
            return true;
    return false;
}

SDL_Scancode keymap_place_of(const Keymap *map, SDL_Scancode key)
{
    for (uint32_t place = 0; map != NULL && place < SDL_NUM_SCANCODES; place++)
        if (map->meanings[place] == key)
            return (SDL_Scancode)place;
    return key;
}

static bool is_function_key(SDL_Scancode key)
{
    return key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12;
}

static bool is_digit(SDL_Scancode key)
{
    return key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0;
}

/* Ctrl+Z is wherever the Z is printed, and so are the plus and the minus, if their key is free. */
static bool goes_by_its_print(SDL_Keysym printed, SDL_Scancode meaning)
{
    if (printed.sym >= SDLK_a && printed.sym <= SDLK_z)
        return (printed.mod & KMOD_CTRL) != 0 && !is_digit(meaning);
    if (printed.sym == SDLK_PLUS || printed.sym == SDLK_MINUS)
        return meaning == printed.scancode && meaning > SDL_SCANCODE_SPACE &&
               meaning != SDL_SCANCODE_COMMA && meaning != SDL_SCANCODE_PERIOD;
    return printed.sym == SDLK_ESCAPE || key_is_fixed(printed.scancode);
}

SDL_Keysym keymap_apply(const Keymap *map, SDL_Keysym pressed, bool is_typing)
{
    pressed.sym = input_latin_key(pressed);
    if (map == NULL || (is_typing && !is_function_key(pressed.scancode)))
        return pressed;
    const SDL_Scancode meaning = (SDL_Scancode)map->meanings[pressed.scancode];
    if (is_typing && !is_function_key(meaning))
        return (SDL_Keysym){0};
    return (SDL_Keysym){.scancode = meaning,
                        .sym = goes_by_its_print(pressed, meaning) ? pressed.sym
                                                                   : key_usually_at(meaning)};
}

void keymaps_start(Keymaps *keymaps)
{
    for (uint32_t map = 0; map < KEYMAPS_MAX; map++)
        for (uint32_t place = 0; place < SDL_NUM_SCANCODES; place++)
            keymaps->maps[map].meanings[place] = (uint16_t)place;
}

static void swap_places(Keymap *map, SDL_Scancode one, SDL_Scancode other)
{
    const uint16_t kept = map->meanings[one];
    map->meanings[one] = map->meanings[other];
    map->meanings[other] = kept;
}

SDL_Scancode keymaps_move(Keymaps *keymaps, uint32_t map, SDL_Scancode key, SDL_Scancode place)
{
    const SDL_Scancode from = keymap_place_of(&keymaps->maps[map], key);
    const SDL_Scancode ousted = (SDL_Scancode)keymaps->maps[map].meanings[place];
    const bool is_everywhere =
        map == KEYMAP_OF_CLIENT || key_is_clients(key) || key_is_clients(ousted);
    for (uint32_t each = 0; each < KEYMAPS_MAX; each++)
        if (each == map || is_everywhere)
            swap_places(&keymaps->maps[each], from, place);
    return ousted;
}

void keymaps_reset(Keymaps *keymaps, uint32_t map)
{
    if (map != KEYMAP_OF_CLIENT) {
        keymaps->maps[map] = keymaps->maps[KEYMAP_OF_CLIENT];
        return;
    }
    for (uint32_t key = 0; key < SDL_NUM_SCANCODES; key++)
        keymaps_move(keymaps, map, (SDL_Scancode)key, (SDL_Scancode)key);
}

bool keymaps_has_moved(const Keymaps *keymaps, uint32_t map, SDL_Scancode key)
{
    const Keymap *usual = map != KEYMAP_OF_CLIENT ? &keymaps->maps[KEYMAP_OF_CLIENT] : NULL;
    return keymap_place_of(&keymaps->maps[map], key) != keymap_place_of(usual, key);
}
