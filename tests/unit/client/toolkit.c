/* Input, buttons, text and the text field. */
#include "client/ui/text_field.h"
#include "client/ui/widgets.h"
#include "proto/memory.h"
#include "tests/unit/client/desk.h"
#include "tests/unit/client/devices.h"

static const Rect box = {100, 100, 200, 40};
static const Spot inside = {150, 120}, outside = {500, 500};
static const Button go = {.label = "Go", .tip.key = SDLK_g};

static void a_frame_ends_at_a_button_so_that_no_click_is_lost(void **state)
{
    (void)state;
    PlayerInput input = {0};
    const SDL_Event press = button_event(true, inside), release = button_event(false, inside);
    assert_true(input_take(&input, &press));
    assert_false(input_take(&input, &release));
    input_begin(&input);
    assert_true(input_take(&input, &release));
    assert_false(input_take(&input, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 9}}));
    assert_int_equal(input.released, POINTER_LEFT);
    assert_int_equal(input.x, inside.x);
}

static void shift_and_ctrl_last_for_the_frame_of_the_key_or_wheel_that_had_them(void **state)
{
    (void)state;
    const SDL_Event up = {.key = {.type = SDL_KEYUP, .keysym.scancode = SDL_SCANCODE_LSHIFT}};
    const SDL_Event wheel = {.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 1}};
    const uint16_t modifiers[] = {KMOD_LSHIFT, KMOD_RCTRL};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        const SDL_Event key = {.key = {.type = SDL_KEYDOWN,
                                       .state = SDL_PRESSED,
                                       .keysym = {SDL_SCANCODE_L, SDLK_l, modifiers[i], 0}}};
        PlayerInput input = {0};
        assert_true(input_take(&input, &key));
        assert_false(input_take(&input, &up));
        input_begin(&input);
        assert_true(input_take(&input, &wheel));
        assert_false(input_take(&input, &up));
        assert_true(input.shift == (i == 0) && input.ctrl == (i == 1));
        input_begin(&input);
        assert_true(input_take(&input, &up) && !input.shift && !input.ctrl);
    }
}

static void keys_come_one_to_a_frame_unless_they_are_typed(void **state)
{
    (void)state;
    PlayerInput input = {0};
    const SDL_Event key = {.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED}};
    assert_true(input_take(&input, &key));
    assert_false(input_take(&input, &key));
    input.typing = true;
    assert_true(input_take(&input, &key));
}

static void a_key_of_another_alphabet_is_the_latin_key_in_its_place(void **state)
{
    Desk *desk = *state;
    const SDL_Keysym cyrillic = {.scancode = SDL_SCANCODE_G, .sym = 0x43f};
    const SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = cyrillic}};
    assert_true(ui_button(desk_frame(desk, &event), box, &go));
    assert_false(ui_key(desk->ui, SDLK_g));
}

static bool click(Desk *desk, const Button *button, Spot press, Spot release)
{
    assert_false(ui_button(desk_button(desk, true, press), box, button));
    return ui_button(desk_button(desk, false, release), box, button);
}

static void a_click_begins_and_ends_on_its_button(void **state)
{
    assert_true(click(*state, &go, inside, inside));
    assert_false(click(*state, &go, inside, outside));
    assert_false(click(*state, &go, outside, inside));
}

static void a_disabled_button_says_why(void **state)
{
    Desk *desk = *state;
    const Button disabled = {.label = "Go", .tip = {.refusal = "Not now.", .key = SDLK_g}};
    assert_false(ui_button(desk_key(desk, SDLK_g), box, &disabled));
    const uint32_t without_tooltip = desk->ui->canvas.quad_count;
    ui_end(desk->ui);
    assert_string_equal(desk->ui->tooltip.refusal.text, "Not now.");
    assert_true(desk->ui->canvas.quad_count > without_tooltip);
    assert_false(click(desk, &disabled, inside, inside));
}

static void what_lies_under_a_dialog_takes_no_input(void **state)
{
    desk_button(*state, true, inside);
    Ui *ui = desk_button(*state, false, inside);
    ui->inert = true;
    assert_false(ui_button(ui, box, &go));
    desk_key(*state, SDLK_g)->inert = true;
    assert_false(ui_button(ui, box, &go));
}

static void assert_drawn_within(const Canvas *canvas, float left, float right)
{
    assert_true(canvas->quad_count > 0);
    for (uint32_t i = 0; i < canvas->quad_count; i++) {
        const Rect drawn = canvas->quads[i].pixels;
        assert_true(drawn.x >= left && drawn.x + drawn.w <= right);
    }
}

static void text_never_leaves_its_width(void **state)
{
    const char *const texts[] = {"Several short words that need more than one line of this box",
                                 "Onewordthatisfartoolongtofitintoaboxofthiswidth",
                                 "Ωμέγα Жук שלום مرحبا नमस्ते ไทย Ωμέγα Жук שלום مرحبا"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Canvas *canvas = &desk_frame(*state, NULL)->canvas;
        draw_text(canvas, box, PEN(16, COLOR_TEXT), texts[i]);
        assert_true(draw_paragraph(canvas, box, PEN(16, COLOR_TEXT), texts[i]) > 40);
        assert_drawn_within(canvas, box.x, box.x + box.w);
    }
}

/* Letters that no font had would all be the same box. */
static void other_scripts_come_from_other_fonts(void **state)
{
    Canvas *canvas = &desk_frame(*state, NULL)->canvas;
    const Pen pen = PEN(32, COLOR_TEXT);
    assert_true(text_width(canvas, pen, "ש") > 2 * text_width(canvas, pen, "ו"));
}

static void assert_begins_on_the_left_with(Fonts *fonts, const char *text, const char *leftmost)
{
    enum { WIDTH = 512, HEIGHT = 30 };
    uint8_t pixels[2][HEIGHT][WIDTH] = {0};
    const Line lines[] = {{text, strlen(text), FACE_REGULAR, 20},
                          {leftmost, strlen(leftmost), FACE_REGULAR, 20}};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        fonts_draw(fonts, &lines[i], (Bitmap){pixels[i][0], WIDTH, HEIGHT, WIDTH});
    for (size_t y = 0; y < HEIGHT; y++)
        assert_memory_equal(pixels[0][y], pixels[1][y], (size_t)fonts_width(fonts, &lines[1]) - 1);
}

static void a_line_of_two_directions_is_set_in_its_reading_order(void **state)
{
    Fonts *fonts = ((Desk *)*state)->fonts;
    assert_begins_on_the_left_with(fonts, "שלום, עולם", "עולם");
    assert_begins_on_the_left_with(fonts, "مرحبا بكم 42", "42");
    assert_begins_on_the_left_with(fonts, "أنا ألعب Muster مع", "مع");
    assert_begins_on_the_left_with(fonts, "דוד is not ready.", "דוד");
    assert_begins_on_the_left_with(fonts, "Ada: שלום עולם", "Ada:");
}

static void the_caret_of_a_leftward_text_ends_on_its_left(void **state)
{
    Desk *desk = *state;
    TextField field = {.characters_max = 20};
    text_field_set(&field, "שלום עולם");
    desk->ui->focus = &field;
    ui_text_field(desk_frame(desk, NULL), box, &field, "");
    const float end = desk->ui->caret.x;
    ui_text_field(desk_button(desk, true, (Spot){box.x + box.w - 20, inside.y}), box, &field, "");
    assert_int_equal(field.caret, 0);
    assert_true(desk->ui->caret.x > end + 40);
}

static void no_icon_is_taken_for_another_of_another_size(void **state)
{
    Canvas *canvas = &desk_frame(*state, NULL)->canvas;
    for (uint32_t i = 0; i < 512; i++) {
        const uint32_t size = 12 + i % 8;
        draw_icon(canvas, inside, (float)size, ICON_CROWN + i / 8, COLOR_TEXT);
        assert_int_equal(canvas->quads[i].pixels.h, size * 3 / 2);
    }
}

static void a_full_atlas_starts_afresh(void **state)
{
    Canvas *canvas = &desk_frame(*state, NULL)->canvas;
    for (int32_t i = 0; i < 200; i++)
        draw_text(canvas, canvas->screen, PEN(200, COLOR_TEXT), phrase("%d", i).text);
    assert_in_range(canvas->quad_count, 1, 199);
    desk_frame(*state, NULL);
    draw_text(canvas, canvas->screen, PEN(200, COLOR_TEXT), "199");
    assert_int_equal(canvas->quad_count, 1);
}

static void press(TextField *field, SDL_Keycode key, bool shift)
{
    text_field_stroke(field, &(Stroke){.key = key, .shift = shift});
}

static void typing_replaces_the_selection(void **state)
{
    (void)state;
    TextField field = {.characters_max = 24};
    text_field_set(&field, "Zoë Ax");
    press(&field, SDLK_HOME, false);
    for (int32_t i = 0; i < 3; i++)
        press(&field, SDLK_RIGHT, true);
    text_field_stroke(&field, &(Stroke){.text = "Ян"});
    assert_string_equal(field.text, "Ян Ax");
    text_field_stroke(&field, &(Stroke){.key = SDLK_a, .ctrl = true});
    press(&field, SDLK_DELETE, false);
    assert_string_equal(field.text, "");
}

static void backspace_takes_a_letter_with_its_accent(void **state)
{
    (void)state;
    TextField field = {.characters_max = 24};
    text_field_set(&field, "Zoe\xcc\x88");
    press(&field, SDLK_END, false);
    press(&field, SDLK_BACKSPACE, false);
    assert_string_equal(field.text, "Zo");
}

static void a_field_holds_only_clean_text_within_its_limit(void **state)
{
    (void)state;
    TextField field = {.characters_max = 5};
    text_field_set(&field, " a\r\n\xff\tЖ€ bcd");
    assert_string_equal(field.text, " aЖ€ ");
    assert_string_equal(text_field_trimmed(&field).text, "aЖ€");
}

static void an_input_method_changes_nothing_until_it_commits(void **state)
{
    Desk *desk = *state;
    TextField field = {.characters_max = 24};
    text_field_set(&field, "a");
    ui_text_field(desk_button(desk, true, inside), box, &field, "");
    ui_text_field(desk_button(desk, false, inside), box, &field, "");
    const SDL_Event composing = {.edit = {.type = SDL_TEXTEDITING, .text = "ni"}};
    ui_text_field(desk_frame(desk, &composing), box, &field, "");
    ui_text_field(desk_key(desk, SDLK_BACKSPACE), box, &field, "");
    assert_string_equal(field.text, "a");
    const SDL_Event commit = {.text = {.type = SDL_TEXTINPUT, .text = "你"}};
    ui_text_field(desk_frame(desk, &commit), box, &field, "");
    assert_string_equal(field.text, "a你");
}

static void a_field_keeps_to_its_bytes(void **state)
{
    (void)state;
    TextField field = {.characters_max = 24, .bytes_max = 5};
    text_field_set(&field, "ЖЖЖ");
    assert_string_equal(field.text, "ЖЖ");
}

static Rect text_drawn_by(Desk *desk, const char *text, bool is_secret)
{
    TextField field = {.characters_max = 24, .is_secret = is_secret};
    text_field_set(&field, text);
    Ui *ui = desk_frame(desk, NULL);
    ui_text_field(ui, box, &field, "");
    return ui->canvas.quads[ui->canvas.quad_count - 1].source;
}

static void secrets_of_one_length_look_alike(void **state)
{
    const Rect first = text_drawn_by(*state, "iЖi", true);
    const Rect second = text_drawn_by(*state, "WWW", true);
    assert_true(first.x == second.x && first.w == second.w);
    assert_true(text_drawn_by(*state, "WWW", false).w > second.w);
}

static void a_typed_letter_presses_no_button(void **state)
{
    Desk *desk = *state;
    desk->input.typing = true;
    assert_false(ui_button(desk_key(desk, SDLK_g), box, &go));
    assert_true(ui_key(desk_key(desk, SDLK_RETURN), SDLK_RETURN));
}

static void a_key_that_opens_a_field_is_not_typed_but_the_next_is(void **state)
{
    Desk *desk = *state;
    TextField field = {.characters_max = 8};
    Ui *ui = desk_key(desk, SDLK_g);
    assert_true(input_take(&desk->input, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = "g"}}));
    assert_true(ui_button(ui, box, &go));
    assert_int_equal(desk->input.stroke_count, 1);
    ui->focus = &field;
    ui_end(ui);
    assert_false(ui_button(desk_key(desk, SDLK_g), box, &go));
}

static void a_click_ticks_a_box_unless_it_is_disabled(void **state)
{
    bool ticked = false;
    desk_button(*state, true, inside);
    Ui *ui = desk_button(*state, false, inside);
    assert_false(ui_tick_box(ui, box, "Tick", &(Tip){.refusal = "Not now."}, &ticked));
    assert_false(ticked);
    assert_true(ui_tick_box(ui, box, "Tick", NULL, &ticked));
    assert_true(ticked);
}

static void a_tab_answers_to_a_click_and_to_its_key(void **state)
{
    const Tab tabs[] = {{.label = "One"}, {.label = "Two", .key = SDLK_2}, {0}};
    uint16_t index = 0;
    assert_true(ui_tabs(desk_key(*state, SDLK_2), box, tabs, &index));
    assert_int_equal(index, 1);
    desk_button(*state, true, inside);
    assert_true(ui_tabs(desk_button(*state, false, inside), box, tabs, &index));
    assert_int_equal(index, 0);
}

static void a_drag_moves_a_slider_and_chooses_no_row(void **state)
{
    float share = 0;
    assert_true(ui_slider(desk_button(*state, true, rect_centre(box)), box, &share));
    assert_true(share == 0.5F);
    const SDL_Event far = {.motion = {.type = SDL_MOUSEMOTION, .x = 900, .y = 9}};
    assert_true(ui_slider(desk_frame(*state, &far), box, &share));
    assert_true(share == 1);
    assert_false(ui_row(desk_button(*state, false, inside), box, false));
    desk_button(*state, true, inside);
    assert_true(ui_row(desk_button(*state, false, inside), box, false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_ends_at_a_button_so_that_no_click_is_lost),
        cmocka_unit_test(keys_come_one_to_a_frame_unless_they_are_typed),
        cmocka_unit_test(shift_and_ctrl_last_for_the_frame_of_the_key_or_wheel_that_had_them),
        AT_A_DESK(a_key_of_another_alphabet_is_the_latin_key_in_its_place),
        AT_A_DESK(a_click_begins_and_ends_on_its_button),
        AT_A_DESK(a_disabled_button_says_why),
        AT_A_DESK(what_lies_under_a_dialog_takes_no_input),
        AT_A_DESK(text_never_leaves_its_width),
        AT_A_DESK(other_scripts_come_from_other_fonts),
        AT_A_DESK(a_line_of_two_directions_is_set_in_its_reading_order),
        AT_A_DESK(the_caret_of_a_leftward_text_ends_on_its_left),
        AT_A_DESK(no_icon_is_taken_for_another_of_another_size),
        AT_A_DESK(a_full_atlas_starts_afresh),
        cmocka_unit_test(typing_replaces_the_selection),
        cmocka_unit_test(backspace_takes_a_letter_with_its_accent),
        cmocka_unit_test(a_field_holds_only_clean_text_within_its_limit),
        AT_A_DESK(an_input_method_changes_nothing_until_it_commits),
        cmocka_unit_test(a_field_keeps_to_its_bytes),
        AT_A_DESK(secrets_of_one_length_look_alike),
        AT_A_DESK(a_typed_letter_presses_no_button),
        AT_A_DESK(a_key_that_opens_a_field_is_not_typed_but_the_next_is),
        AT_A_DESK(a_click_ticks_a_box_unless_it_is_disabled),
        AT_A_DESK(a_tab_answers_to_a_click_and_to_its_key),
        AT_A_DESK(a_drag_moves_a_slider_and_chooses_no_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + run_device_tests();
}
