/* What keys are called. */
#include "client/ui/ui.h"

Phrase key_name(const Ui *ui, SDL_Keycode key)
{
    (void)ui;
    return phrase("%s", key == SDLK_RETURN ? "Enter" : SDL_GetKeyName(key));
}

bool key_is_at_hand(const Ui *ui, SDL_Keycode key)
{
    return key != SDLK_UNKNOWN && ui->input->device == DEVICE_MOUSE;
}

Phrase phrase_keys(const Ui *ui, const char *text)
{
    Phrase made = {""};
    for (const char *open, *close;
         (open = strchr(text, '{')) != NULL && (close = strchr(open, '}')) != NULL;
         text = close + 1) {
        const Phrase name = phrase("%.*s", (int)(close - open - 1), open + 1);
        const SDL_Keycode key = SDL_GetKeyFromName(name.text);
        made = phrase("%s%.*s%s", made.text, (int)(open - text), text,
                      (key != SDLK_UNKNOWN ? key_name(ui, key) : name).text);
    }
    return phrase("%s%s", made.text, text);
}
