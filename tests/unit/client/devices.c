/* Moved keys, fingers and the gamepad, from SDL's events to the widgets. */
#include "tests/unit/client/devices.h"

#include "client/input/keymap.h"
#include "client/ui/key_names.h"
#include "client/ui/targets.h"
#include "client/ui/text_field.h"
#include "client/ui/widgets.h"
#include "common/math/random.h"
#include "proto/memory.h"
#include "tests/unit/client/desk.h"

enum { GAME = 1, OTHER_GAME = 2, LIST_ROWS = 20 };

static void strike(Desk *desk, SDL_Keysym key, bool down)
{
    desk_frame(desk,
               &(SDL_Event){
                   .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = key}});
}

static void a_moved_key_is_moved_for_strokes_holds_and_names_but_not_for_typing(void **state)
{
    Desk *desk = *state;
    const SDL_Keysym j = {.scancode = SDL_SCANCODE_J, .sym = SDLK_j};
    Keymaps keymaps;
    keymaps_start(&keymaps);
    keymaps_move(&keymaps, GAME, SDL_SCANCODE_SPACE, SDL_SCANCODE_J);
    desk->input.keymap = &keymaps.maps[GAME];
    strike(desk, j, true);
    assert_true(desk->input.held[SDL_SCANCODE_SPACE] && desk->input.tapped[SDL_SCANCODE_SPACE]);
    assert_false(desk->input.held[SDL_SCANCODE_J] || ui_key(desk->ui, SDLK_j));
    assert_true(ui_key(desk->ui, SDLK_SPACE));
    assert_string_equal(phrase_keys(desk->ui, "{Space}, {J} or {nothing}").text,
                        "J, Space or nothing");

    desk->input.keymap = &keymaps.maps[OTHER_GAME];
    strike(desk, j, false);
    assert_false(desk->input.held[SDL_SCANCODE_SPACE]);
    desk->input.keymap = &keymaps.maps[GAME];
    desk->input.typing = true;
    strike(desk, j, true);
    assert_int_equal(desk->input.strokes[0].key, SDLK_j);
    assert_false(desk->input.held[SDL_SCANCODE_SPACE]);
}

static void on_any_layout_a_key_is_its_place_and_is_called_by_its_print(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        SDL_Scancode place;
        SDL_Keycode printed, plain, with_ctrl;
    } cases[] = {
        {"Z", SDL_SCANCODE_W, SDLK_z, SDLK_w, SDLK_z},                         /* AZERTY */
        {"1", SDL_SCANCODE_1, SDLK_AMPERSAND, SDLK_1, SDLK_1},                 /* AZERTY */
        {"M", SDL_SCANCODE_SEMICOLON, SDLK_m, SDLK_SEMICOLON, SDLK_m},         /* AZERTY */
        {"Y", SDL_SCANCODE_Z, SDLK_y, SDLK_z, SDLK_y},                         /* QWERTZ */
        {"+", SDL_SCANCODE_RIGHTBRACKET, SDLK_PLUS, SDLK_PLUS, SDLK_PLUS},     /* QWERTZ */
        {"I", SDL_SCANCODE_I, 0x131, SDLK_i, SDLK_i},                          /* Turkish */
        {"Ö", SDL_SCANCODE_COMMA, 0xf6, SDLK_COMMA, SDLK_COMMA},               /* Turkish */
        {"A", SDL_SCANCODE_A, 0x444, SDLK_a, SDLK_a},                          /* Russian */
        {"Comma", SDL_SCANCODE_COMMA, 0x431, SDLK_COMMA, SDLK_COMMA},          /* Russian */
        {"Enter", SDL_SCANCODE_RETURN, SDLK_RETURN, SDLK_RETURN, SDLK_RETURN}, /* Any */
    };
    Keymaps keymaps;
    keymaps_start(&keymaps);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        SDL_Keysym key = {.scancode = cases[i].place, .sym = cases[i].printed};
        assert_string_equal(key_print_name(key.scancode, key.sym).text, cases[i].name);
        assert_int_equal(keymap_apply(&keymaps.maps[GAME], key, false).sym, cases[i].plain);
        key.mod = KMOD_LCTRL;
        assert_int_equal(keymap_apply(&keymaps.maps[GAME], key, false).sym, cases[i].with_ctrl);
        keymaps_move(&keymaps, OTHER_GAME, SDL_SCANCODE_5, key.scancode);
        if (!key_is_fixed(key.scancode))
            assert_int_equal(keymap_apply(&keymaps.maps[OTHER_GAME], key, false).sym, SDLK_5);
    }
}

static void assert_sound(const Keymaps *keymaps)
{
    for (uint32_t map = 0; map < KEYMAPS_MAX; map++) {
        bool is_somewhere[SDL_NUM_SCANCODES] = {false};
        for (uint32_t place = 0; place < SDL_NUM_SCANCODES; place++) {
            const SDL_Scancode key = (SDL_Scancode)keymaps->maps[map].meanings[place];
            assert_false(is_somewhere[key]);
            is_somewhere[key] = true;
            if (key_is_clients(key) || key_is_fixed(key))
                assert_int_equal(keymaps->maps[KEYMAP_OF_CLIENT].meanings[place], key);
        }
    }
}

static void no_moves_lose_a_key_or_part_the_clients_own_and_resets_undo_them(void **state)
{
    (void)state;
    static const SDL_Scancode few[] = {SDL_SCANCODE_F1, SDL_SCANCODE_F12,   SDL_SCANCODE_W,
                                       SDL_SCANCODE_1,  SDL_SCANCODE_SPACE, SDL_SCANCODE_LALT};
    Keymaps keymaps, fresh;
    keymaps_start(&keymaps);
    keymaps_start(&fresh);
    Random random = {.seed = 11};
    for (int32_t i = 0; i < 400; i++) {
        const uint32_t map = random_below(&random, 3);
        const SDL_Scancode key = few[random_below(&random, COUNT_OF(few))];
        const SDL_Scancode place = few[random_below(&random, COUNT_OF(few))];
        const SDL_Scancode from = keymap_place_of(&keymaps.maps[map], key);
        const SDL_Scancode ousted = keymaps_move(&keymaps, map, key, place);
        assert_int_equal(keymap_place_of(&keymaps.maps[map], key), place);
        assert_int_equal(keymap_place_of(&keymaps.maps[map], ousted), from);
        if (i % 50 == 0)
            keymaps_reset(&keymaps, map);
        assert_sound(&keymaps);
    }
    keymaps_reset(&keymaps, GAME);
    keymaps_reset(&keymaps, KEYMAP_OF_CLIENT);
    keymaps_reset(&keymaps, OTHER_GAME);
    assert_memory_equal(&keymaps, &fresh, sizeof fresh);
}

/* A row of tabs, a field, a slider, a list of buttons, and a primary button. */
typedef struct Form {
    Desk *desk;
    Gamepad pad;
    SDL_Joystick *stick;
    TextField field;
    float share, scroll;
    int32_t pressed, presses; /* The primary button is LIST_ROWS. */
    uint16_t tab;
} Form;

static const Rect field_rect = {100, 60, 300, 40}, slider_rect = {100, 110, 216, 30};
static const Rect list_rect = {100, 150, 300, 200}, primary_rect = {100, 360, 300, 40};

static Form form_at(Desk *desk)
{
    desk->input.width = 1280;
    desk->input.height = 720;
    return (Form){.desk = desk, .field.characters_max = 20, .share = 0.5F, .pressed = -1};
}

static void show_form(Form *form)
{
    static const Tab tabs[] = {{.label = "One"}, {.label = "Two"}, {.label = "Three"}, {0}};
    Ui *ui = form->desk->ui;
    ui_tabs(ui, (Rect){100, 10, 300, 40}, tabs, &form->tab);
    ui_text_field(ui, field_rect, &form->field, "Name");
    ui_slider(ui, slider_rect, &form->share);
    Rect rest = ui_scroll_begin(ui, list_rect, LIST_ROWS * 44, &form->scroll);
    for (int32_t i = 0; i <= LIST_ROWS; i++) {
        if (i == LIST_ROWS)
            ui_scroll_end(ui);
        const Button button = {"Go", .look = i < LIST_ROWS ? LOOK_PLAIN : LOOK_PRIMARY,
                               .tip.text = "Goes."};
        if (ui_button(ui, i < LIST_ROWS ? cut_top(&rest, 40, 4) : primary_rect, &button)) {
            form->pressed = i;
            form->presses++;
        }
    }
    ui_end(ui);
}

static SDL_Event finger_event(SDL_EventType type, SDL_FingerID finger, Spot at)
{
    return (SDL_Event){
        .tfinger = {.type = type, .fingerId = finger, .x = at.x / 1280, .y = at.y / 720}};
}

static void touch(Form *form, SDL_EventType type, SDL_FingerID finger, Spot at)
{
    const SDL_Event event = finger_event(type, finger, at);
    desk_frame(form->desk, &event);
    show_form(form);
}

static void linger(Form *form, int32_t frames)
{
    while (frames-- > 0) {
        desk_frame(form->desk, NULL);
        show_form(form);
    }
}

static void tap(Form *form, Spot at)
{
    touch(form, SDL_FINGERDOWN, 1, at);
    touch(form, SDL_FINGERUP, 1, at);
    linger(form, 1);
}

static void a_tap_clicks_and_leaves_no_hover_and_a_long_press_only_shows_the_tip(void **state)
{
    Form form = form_at(*state);
    const Ui *ui = form.desk->ui;
    tap(&form, rect_centre(primary_rect));
    linger(&form, 30);
    assert_true(form.presses == 1 && ui->input->device == DEVICE_FINGER);
    assert_false(ui_touch(ui, primary_rect).hovered || ui->tooltip.anchor.h > 0);
    touch(&form, SDL_FINGERDOWN, 1, rect_centre(primary_rect));
    linger(&form, 30);
    touch(&form, SDL_FINGERUP, 1, rect_centre(primary_rect));
    linger(&form, 5);
    assert_true(form.presses == 1 && ui->tooltip.anchor.y == primary_rect.y);
}

static void a_drag_scrolls_a_list_and_presses_nothing(void **state)
{
    Form form = form_at(*state);
    touch(&form, SDL_FINGERDOWN, 1, (Spot){200, 310});
    touch(&form, SDL_FINGERMOTION, 1, (Spot){200, 290});
    touch(&form, SDL_FINGERUP, 1, (Spot){200, 290});
    assert_true(form.scroll == 20 && form.presses == 0);
    tap(&form, (Spot){200, 190});
    assert_int_equal(form.pressed, 1);
}

static void a_second_finger_cancels_the_press_and_turns_the_wheel(void **state)
{
    Form form = form_at(*state);
    const Spot at = rect_centre(primary_rect);
    touch(&form, SDL_FINGERDOWN, 1, at);
    touch(&form, SDL_FINGERDOWN, 2, (Spot){at.x + 50, at.y});
    touch(&form, SDL_FINGERMOTION, 2, (Spot){at.x + 100, at.y});
    assert_float_equal(form.desk->input.wheel, 5, 0.01);
    touch(&form, SDL_FINGERMOTION, 2, (Spot){at.x + 25, at.y});
    assert_float_equal(form.desk->input.wheel, -10, 0.01);
    touch(&form, SDL_FINGERUP, 2, (Spot){at.x + 25, at.y});
    touch(&form, SDL_FINGERUP, 1, at);
    assert_int_equal(form.presses, 0);
    tap(&form, at);
    assert_int_equal(form.presses, 1);
}

static void whatever_fingers_do_a_release_has_its_press_and_nothing_stays_down(void **state)
{
    (void)state;
    static const SDL_EventType types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    Random random = {.seed = 5};
    PlayerInput input = {.width = 1280, .height = 720};
    int32_t releases = 0;
    bool is_pressed = false;
    for (int32_t i = 0; i < 20000; i++) {
        const bool lifts = i % 20 >= 17;
        const SDL_Event event = finger_event(
            types[lifts ? 2 : random_below(&random, 3)],
            lifts ? i % 20 - 17 : (int32_t)random_below(&random, 3),
            (Spot){(float)random_below(&random, 20), (float)random_below(&random, 20)});
        if (!input_take(&input, &event)) {
            input_begin(&input);
            assert_true(input_take(&input, &event));
        }
        assert_true(isfinite(input.wheel) && (input.released == POINTER_NONE || is_pressed));
        releases += input.released != POINTER_NONE;
        is_pressed = input.down != POINTER_NONE;
        assert_false(is_pressed && (input.is_pinching || input.fingers.count != 1));
        assert_true(i % 20 != 19 || input.fingers.count == 0);
    }
    assert_true(releases > 100);
}

static void a_tap_on_a_field_raises_a_keyboard_that_hides_what_is_under_it(void **state)
{
    Form form = form_at(*state);
    tap(&form, rect_centre(field_rect));
    tap(&form, (Spot){110, 536});
    tap(&form, (Spot){110, 656});
    assert_string_equal(form.field.text, "qä");
    tap(&form, rect_centre(primary_rect));
    tap(&form, (Spot){110, 536});
    assert_true(form.presses == 1 && strcmp(form.field.text, "qä") == 0);
}

static void run_pad(Form *form, int32_t frames)
{
    Desk *desk = form->desk;
    while (frames-- > 0) {
        gamepad_poll(&form->pad, NULL, &desk->input, 0.02F);
        input_poll(&desk->input);
        desk->frame.now_us += 20000;
        ui_begin(desk->ui, &desk->frame);
        show_form(form);
    }
}

/* SDL's names, with spaces between. */
static void push_buttons(Form *form, const char *names)
{
    for (size_t length; (length = strcspn(names, " ")) > 0; names += length + (names[length] != 0))
        for (int32_t down = 1; down >= 0; down--) {
            const Phrase name = phrase("%.*s", (int)length, names);
            SDL_JoystickSetVirtualButton(
                form->stick, SDL_GameControllerGetButtonFromString(name.text), (uint8_t)down);
            run_pad(form, 3);
        }
}

static void the_d_pad_reaches_every_widget_and_types(void **state)
{
    Form form = form_at(*state);
    form.stick = desk_plug_in(&form.pad);
    push_buttons(&form, "dpdown a");
    assert_int_equal(form.pressed, LIST_ROWS);
    push_buttons(&form, "dpup");
    for (int32_t i = 4; i < LIST_ROWS; i++) {
        push_buttons(&form, "a dpdown");
        assert_int_equal(form.pressed, i);
    }
    assert_true(targets_focus(form.desk->ui).y == primary_rect.y);
    for (int32_t i = 0; i <= LIST_ROWS; i++)
        push_buttons(&form, "dpup");
    push_buttons(&form, "dpright dpright dpleft a rightshoulder rightshoulder leftshoulder");
    assert_float_equal(form.share, 0.55, 0.001);
    assert_true(form.scroll == 0 && form.tab == 1);
    const int32_t presses = form.presses;
    push_buttons(&form, "dpup a leftstick a y dpright a a x b rightshoulder");
    assert_string_equal(form.field.text, "G h");
    assert_true(form.presses == presses && form.tab == 2);
    SDL_Quit();
}

static void in_a_match_select_gives_the_other_keys_and_no_key_is_moved(void **state)
{
    Form form = form_at(*state);
    PlayerInput *input = &form.desk->input;
    Keymaps keymaps;
    keymaps_start(&keymaps);
    keymaps_move(&keymaps, GAME, SDL_SCANCODE_F1, SDL_SCANCODE_H);
    input->keymap = &keymaps.maps[GAME];
    input->is_in_match = input->is_captured = input->is_piloting = true;
    form.stick = desk_plug_in(&form.pad);
    SDL_JoystickSetVirtualButton(form.stick, SDL_CONTROLLER_BUTTON_BACK, 1);
    SDL_JoystickSetVirtualButton(form.stick, SDL_CONTROLLER_BUTTON_Y, 1);
    run_pad(&form, 2);
    assert_true(input->held[SDL_SCANCODE_F1] && !input->held[SDL_SCANCODE_P]);
    assert_string_equal(phrase_keys(form.desk->ui, "{W} {A} {S} {D}, {Space}, {F1}").text,
                        "Left stick, A, Select+Y");
    assert_false(key_is_at_hand(form.desk->ui, SDLK_z));
    SDL_Quit();
}

static void whenever_a_gamepad_is_pulled_out_nothing_stays_held(void **state)
{
    Form form = form_at(*state);
    PlayerInput *input = &form.desk->input;
    Random random = {.seed = 3};
    for (int32_t round = 0; round < 12; round++) {
        form.stick = desk_plug_in(&form.pad);
        input->is_in_match = round % 2 == 0;
        for (int32_t i = 0; i < 30; i++) {
            SDL_JoystickSetVirtualButton(form.stick, (int)random_below(&random, 15),
                                         (uint8_t)(random_below(&random, 3) > 0));
            SDL_JoystickSetVirtualAxis(form.stick, (int)random_below(&random, 6),
                                       (int16_t)random_between(&random, -32000, 32000));
            input_capture(input,
                          random_below(&random, 8) == 0 ? !input->is_captured : input->is_captured);
            run_pad(&form, 2);
        }
        assert_int_not_equal(form.pad.held, 0);
        SDL_JoystickClose(form.stick);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        run_pad(&form, 40);
        assert_true(input->down == POINTER_NONE && input->buttons == 0 && !input->shift);
        assert_null(memchr(input->held, true, sizeof input->held));
    }
    SDL_Quit();
}

int run_device_tests(void)
{
    const struct CMUnitTest tests[] = {
        AT_A_DESK(a_moved_key_is_moved_for_strokes_holds_and_names_but_not_for_typing),
        cmocka_unit_test(on_any_layout_a_key_is_its_place_and_is_called_by_its_print),
        cmocka_unit_test(no_moves_lose_a_key_or_part_the_clients_own_and_resets_undo_them),
        AT_A_DESK(a_tap_clicks_and_leaves_no_hover_and_a_long_press_only_shows_the_tip),
        AT_A_DESK(a_drag_scrolls_a_list_and_presses_nothing),
        AT_A_DESK(a_second_finger_cancels_the_press_and_turns_the_wheel),
        cmocka_unit_test(whatever_fingers_do_a_release_has_its_press_and_nothing_stays_down),
        AT_A_DESK(a_tap_on_a_field_raises_a_keyboard_that_hides_what_is_under_it),
        AT_A_DESK(the_d_pad_reaches_every_widget_and_types),
        AT_A_DESK(in_a_match_select_gives_the_other_keys_and_no_key_is_moved),
        AT_A_DESK(whenever_a_gamepad_is_pulled_out_nothing_stays_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
