/* Dreams' controls, and how its texts speak of them on a keyboard and on a gamepad. */
#include "client/games/dreams/reverie.h"

const Control dreams_controls[] = {
    {"{W} {A} {S} {D}", N_("Run"), .device = DEVICE_MOUSE},
    {.key = SDLK_SPACE, .does = N_("Jump")},
    {N_("Mouse"), N_("Look and aim"), .device = DEVICE_MOUSE},
    {N_("Wheel"), N_("Zoom"), .is_watchers_too = true},
    {N_("Left button"), N_("Use the left hand's power"), .device = DEVICE_MOUSE},
    {N_("Right button"), N_("Use the right hand's power"), .device = DEVICE_MOUSE},
    {N_("{1} to {5}"), N_("Choose the left hand's power"), .device = DEVICE_MOUSE},
    {N_("{6} to {0}"), N_("Choose the right hand's power"), .device = DEVICE_MOUSE},
    {.key = SDLK_COMMA, .does = N_("The left hand's next power")},
    {.key = SDLK_PERIOD, .does = N_("The right hand's next power")},
    {"{F2} {F3} {F4}", N_("Recall a loadout. Shift saves it"), .device = DEVICE_MOUSE},
    {.key = SDLK_e, .does = N_("Knock. Hold it to revive a friend")},
    {.key = SDLK_c, .does = N_("The character sheet"), .is_watchers_too = true},
    {.key = SDLK_p, .does = N_("The powers and loadouts")},
    {.key = SDLK_h, .does = N_("Hide or show the message")},
    {.key = SDLK_g, .does = N_("Give up the dream")},
    {.key = SDLK_LALT, .does = N_("Hold it to free the pointer")},
    {N_("Middle button"), N_("Mark a place"), .device = DEVICE_MOUSE},
    {.key = SDLK_TAB, .does = N_("Standings"), .is_watchers_too = true},
    {"{Escape}", N_("The menu. Alone, it pauses"), .is_watchers_too = true},
    {N_("{N}, {1} to {4}"), N_("Follow another hero"), .is_watchers_only = true},
    {.key = SDLK_w, .does = N_("Run ahead"), .is_minor = true},
    {.key = SDLK_a, .does = N_("Run left"), .is_minor = true},
    {.key = SDLK_s, .does = N_("Run back"), .is_minor = true},
    {.key = SDLK_d, .does = N_("Run right"), .is_minor = true},
    {.key = SDLK_LEFT, .does = N_("Look left"), .is_minor = true},
    {.key = SDLK_RIGHT, .does = N_("Look right"), .is_minor = true},
    {.key = SDLK_UP, .does = N_("Look up"), .is_minor = true},
    {.key = SDLK_DOWN, .does = N_("Look down"), .is_minor = true},
    {.key = SDLK_PAGEUP, .does = N_("Zoom in"), .is_minor = true},
    {.key = SDLK_PAGEDOWN, .does = N_("Zoom out"), .is_minor = true},
    {.key = SDLK_1, .does = N_("Left hand, slot 1"), .is_minor = true},
    {.key = SDLK_2, .does = N_("Left hand, slot 2"), .is_minor = true},
    {.key = SDLK_3, .does = N_("Left hand, slot 3"), .is_minor = true},
    {.key = SDLK_4, .does = N_("Left hand, slot 4"), .is_minor = true},
    {.key = SDLK_5, .does = N_("Left hand, slot 5"), .is_minor = true},
    {.key = SDLK_6, .does = N_("Right hand, slot 1"), .is_minor = true},
    {.key = SDLK_7, .does = N_("Right hand, slot 2"), .is_minor = true},
    {.key = SDLK_8, .does = N_("Right hand, slot 3"), .is_minor = true},
    {.key = SDLK_9, .does = N_("Right hand, slot 4"), .is_minor = true},
    {.key = SDLK_0, .does = N_("Right hand, slot 5"), .is_minor = true},
    {.key = SDLK_F2, .does = N_("Loadout 1"), .is_minor = true},
    {.key = SDLK_F3, .does = N_("Loadout 2"), .is_minor = true},
    {.key = SDLK_F4, .does = N_("Loadout 3"), .is_minor = true},
    {.key = SDLK_l, .does = N_("Load a save"), .is_minor = true},
    {.key = SDLK_k, .does = N_("Copy to a save"), .is_minor = true},
    {.key = SDLK_n, .does = N_("Begin anew, or follow the next hero"), .is_minor = true},
    {.key = SDLK_y, .does = N_("Answer yes"), .is_minor = true},
    {N_("Left stick"), N_("Run"), .device = DEVICE_PAD},
    {N_("Right stick"), N_("Look and aim"), .device = DEVICE_PAD},
    {"{Space}", N_("Jump"), .device = DEVICE_PAD},
    {"LT", N_("Use the left hand's power"), .device = DEVICE_PAD},
    {"RT", N_("Use the right hand's power"), .device = DEVICE_PAD},
    {"{,}", N_("The left hand's next power"), .device = DEVICE_PAD},
    {"{.}", N_("The right hand's next power"), .device = DEVICE_PAD},
    {"{E}", N_("Knock. Hold it to revive a friend"), .device = DEVICE_PAD},
    {"{C}", N_("The character sheet"), .device = DEVICE_PAD},
    {"{P}", N_("The powers and loadouts"), .device = DEVICE_PAD},
    {"{F2} {F3} {F4}", N_("Recall a loadout"), .device = DEVICE_PAD},
    {"{PageUp} {PageDown}", N_("Zoom"), .device = DEVICE_PAD},
    {"{H}", N_("Hide or show the message"), .device = DEVICE_PAD},
    {"{G}", N_("Give up the dream"), .device = DEVICE_PAD},
    {"R3", N_("Mark a place"), .device = DEVICE_PAD},
    {"{Escape}", N_("The menu. Alone, it pauses"), .device = DEVICE_PAD},
    {N_("Tap"), N_("Only in menus. Play with a keyboard or a gamepad"), .device = DEVICE_FINGER},
    {0},
};

/* A gamepad steps through each hand's slots. */
static SDL_Keycode slot_key_at_hand(const Reverie *r, SDL_Keycode digit)
{
    if (!reverie_has_pad(r))
        return digit;
    return digit >= SDLK_1 && digit <= SDLK_5 ? SDLK_COMMA : SDLK_PERIOD;
}

const char *reverie_trigger_name(DreamsHand hand)
{
    return hand == HAND_LEFT ? "LT" : "RT";
}

static Phrase replaced(Phrase text, const char *name, const char *by)
{
    const char *at = strstr(text.text, name);
    return at == NULL ? text
                      : phrase("%.*s%s%s", (int)(at - text.text), text.text, by, at + strlen(name));
}

Phrase reverie_phrase(const Reverie *r, const char *english)
{
    /* Translators: each of these is what a sentence tells the player to press, hold or use. */
    const struct {
        const char *name, *mouse, *pad;
    } words[] = {{"{left}", C_("use", "the left button"), reverie_trigger_name(HAND_LEFT)},
                 {"{right}", C_("use", "the right button"), reverie_trigger_name(HAND_RIGHT)},
                 {"{run}", "{W} {A} {S} {D}", C_("use", "the left stick")},
                 {"{look}", C_("use", "the mouse"), C_("use", "the right stick")},
                 {"{zoom}", C_("use", "the wheel"), C_("use", "the D-pad")}};
    Phrase text = phrase("%s", _(english));
    for (size_t i = 0; i < COUNT_OF(words); i++)
        text = replaced(text, words[i].name, reverie_has_pad(r) ? words[i].pad : words[i].mouse);
    for (SDL_Keycode key = SDLK_0; key <= SDLK_9; key++)
        text = replaced(text, phrase("{%c}", key).text,
                        key_name(r->ui, slot_key_at_hand(r, key)).text);
    return phrase_keys(r->ui, text.text);
}
