/* What keys are called, and how they look. */
#include "client/ui/key_names.h"

#include <unicode/uchar.h>

#include "client/input/gamepad.h"
#include "client/input/keymap.h"

#define CAP_PEN PEN(12, COLOR_ACCENT, .face = FACE_BOLD, .align = ALIGN_CENTRE)

enum { DOTLESS_I = 0x131, LATIN_END = 0x250 };

/* NULL for a key that is called by its sign. */
static const char *word_for(SDL_Keycode key)
{
    const struct {
        const char *word;
        SDL_Keycode key;
    } words[] = {
        {C_("key", "Space"), SDLK_SPACE},
        {C_("key", "Enter"), SDLK_RETURN},
        {C_("key", "Backspace"), SDLK_BACKSPACE},
        {C_("key", "Delete"), SDLK_DELETE},
        {C_("key", "Insert"), SDLK_INSERT},
        {C_("key", "Home"), SDLK_HOME},
        {C_("key", "End"), SDLK_END},
        {C_("key", "Page Up"), SDLK_PAGEUP},
        {C_("key", "Page Down"), SDLK_PAGEDOWN},
        {C_("key", "Shift"), SDLK_LSHIFT},
        {C_("key", "Ctrl"), SDLK_LCTRL},
        {C_("key", "Caps Lock"), SDLK_CAPSLOCK},
        {C_("key", "Comma"), SDLK_COMMA},
        {C_("key", "Full stop"), SDLK_PERIOD},
        {"Esc", SDLK_ESCAPE},
        {"Alt", SDLK_LALT},
        {"AltGr", SDLK_RALT},
        {"←", SDLK_LEFT},
        {"→", SDLK_RIGHT},
        {"↑", SDLK_UP},
        {"↓", SDLK_DOWN},
    };
    for (size_t i = 0; i < SDL_arraysize(words); i++)
        if (words[i].key == key)
            return words[i].word;
    return NULL;
}

Phrase key_print_name(SDL_Scancode place, SDL_Keycode printed)
{
    const bool is_digit = place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0;
    const bool is_latin = printed > SDLK_SPACE && printed < LATIN_END && printed != SDLK_DELETE;
    const SDL_Keycode key = is_latin && !is_digit ? printed : key_usually_at(place);
    const char *word = word_for(key);
    if (word != NULL)
        return phrase("%s", word);
    if (key == SDLK_i && SDL_GetScancodeFromKey(DOTLESS_I) != SDL_SCANCODE_UNKNOWN)
        return phrase("İ");
    if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PERIOD)
        return phrase("Num %s", strchr(SDL_GetScancodeName(place), ' ') + 1);
    const char *name = SDL_GetKeyName(key < LATIN_END ? u_toupper(key) : key);
    return name[0] != '\0' ? phrase("%s", name) : phrase("#%d", place);
}

Phrase key_place_name(SDL_Scancode place)
{
    return key_print_name(place, SDL_GetKeyFromScancode(place));
}

static Phrase name_in_layout(const Ui *ui, InputDevice device, SDL_Keycode key, bool is_captured)
{
    const PlayerInput *input = ui->input;
    if (device == DEVICE_PAD) {
        PadButton button = gamepad_button_for(key, input->is_in_match, is_captured);
        if (button.name == NULL && input->is_piloting)
            button = gamepad_button_for(key, input->is_in_match, !is_captured);
        if (button.name != NULL)
            return phrase(button.needs_select ? "Select+%s" : "%s",
                          button.is_stick ? _(button.name) : button.name);
    }
    const SDL_Scancode usual = key_usual_place(key), place = keymap_place_of(input->keymap, usual);
    if (usual == SDL_SCANCODE_UNKNOWN || (key == SDLK_MINUS && place == usual))
        return phrase("%s", SDL_GetKeyName(key));
    return key_place_name(place);
}

/* A text tells how to play, though it is read with a paper open and the pointer free. */
Phrase key_name_on(const Ui *ui, InputDevice device, SDL_Keycode key)
{
    return name_in_layout(ui, device, key, ui->input->is_piloting);
}

Phrase key_name(const Ui *ui, SDL_Keycode key)
{
    const PlayerInput *input = ui->input;
    return name_in_layout(ui, input->device, key,
                          input->is_captured || (ui->inert && input->is_piloting));
}

bool key_is_at_hand(const Ui *ui, SDL_Keycode key)
{
    const PlayerInput *input = ui->input;
    if (input->device == DEVICE_PAD)
        return gamepad_button_for(key, input->is_in_match, input->is_captured).name != NULL;
    return key != SDLK_UNKNOWN && input->device == DEVICE_MOUSE;
}

Phrase key_name_for(const Ui *ui, InputDevice device, const char *name, size_t length)
{
    const Phrase whole = phrase("%.*s", (int)length, name);
    const SDL_Keycode key = length == 1 ? SDL_GetKeyFromName(whole.text)
                                        : key_usually_at(SDL_GetScancodeFromName(whole.text));
    return (key & ~SDLK_SCANCODE_MASK) != 0 ? key_name_on(ui, device, key) : whole;
}

/* Several keys in a row that are one stick name it once. */
Phrase phrase_keys(const Ui *ui, const char *text)
{
    Phrase made = {""}, last = {""};
    for (const char *open, *close;
         (open = strchr(text, '{')) != NULL && (close = strchr(open, '}')) != NULL;
         text = close + 1) {
        const Phrase name =
            key_name_for(ui, ui->input->device, open + 1, (size_t)(close - open - 1));
        if (strcmp(name.text, last.text) != 0 || text + strspn(text, ", ") != open)
            made = phrase("%s%.*s%s", made.text, (int)(open - text), text, name.text);
        last = name;
    }
    return phrase("%s%s", made.text, text);
}

float key_cap_width(Canvas *canvas, const char *name)
{
    return fmaxf(24, ceilf(text_width(canvas, CAP_PEN, name)) + 12);
}

void draw_key_cap(Canvas *canvas, Rect cap, const char *name)
{
    draw_box(canvas, cap, 5, color_mixed(COLOR_RAISED, COLOR_WELL, 0.6F));
    cap.h -= 2;
    draw_gradient(canvas, cap, 5, color_mixed(COLOR_RAISED, COLOR_TEXT, 0.1F), COLOR_RAISED);
    draw_outline(canvas, cap, 5, 1, color_faded(COLOR_FAINT, 0.7F));
    draw_text(canvas, cap, CAP_PEN, name);
}
