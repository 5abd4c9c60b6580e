/* Lays out the controls of one device, in as many lanes as there is room for. */
#include "client/hud/help.h"

#include "client/input/keymap.h"
#include "client/ui/key_names.h"

#define LINE_HEIGHT 22.0F
#define INPUT_WIDTH 132.0F
#define LANE_WIDTH 330.0F
#define LANE_GAP 20.0F
#define INPUT_PEN PEN(12, COLOR_ACCENT, .face = FACE_BOLD)
#define DOES_PEN PEN(13, COLOR_TEXT)

enum { DEVICES = DEVICE_PAD + 1, ROWS_MAX = 64 };

#define ON_PAD .device = DEVICE_PAD, .is_watchers_too = true
#define ON_GLASS .device = DEVICE_FINGER, .is_watchers_too = true

/* For a game that has no rows of its own for the device. */
static const Control plain_controls[] = {
    {N_("Left stick"), N_("Move the pointer"), ON_PAD},
    {"A", N_("The left button"), ON_PAD},
    {"X", N_("The right button"), ON_PAD},
    {"B", N_("Step back, or open the menu"), ON_PAD},
    {N_("Right stick"), N_("Move the view"), ON_PAD},
    {"LT, RT", N_("Zoom"), ON_PAD},
    {N_("Tap"), N_("The left button"), ON_GLASS},
    {N_("Pinch"), N_("Zoom"), ON_GLASS},
    {0},
};

static const Control shared_controls[] = {
    {"{Return}", N_("Chat"), .is_watchers_too = true},
    {"{Start}", N_("Menu"), ON_PAD},
    {"{Tab}", N_("Standings"), ON_PAD},
    {"←, ↑, →, ↓", N_("With a free pointer: go from button to button"), ON_PAD},
    {"LB, RB", N_("With a free pointer: change tabs"), ON_PAD},
    {"{Return}", N_("Chat"), ON_PAD},
    {"{F1}", N_("Show the controls"), ON_PAD},
    {"{F9}", N_("Network display"), ON_PAD},
    {"{F12}", N_("Save a screenshot"), ON_PAD},
    {N_("Hold a button"), N_("Read what it does"), ON_GLASS},
    {N_("Drag a list"), N_("Scroll it"), ON_GLASS},
    {0},
};

typedef struct Rows {
    const Control *all[ROWS_MAX];
    uint32_t count;
} Rows;

/* Every part is gone through twice: to measure it, and then to draw it. */
typedef struct Sheet {
    Ui *ui;
    InputDevice device;
    bool is_watching, draws;
} Sheet;

static void gather(const Sheet *sheet, const Control *controls, Rows *rows)
{
    for (const Control *row = controls; row->does != NULL && rows->count < ROWS_MAX; row++) {
        const bool is_for_them = sheet->is_watching ? row->is_watchers_too || row->is_watchers_only
                                                    : !row->is_watchers_only;
        if (row->device == sheet->device && is_for_them && !row->is_minor)
            rows->all[rows->count++] = row;
    }
}

/* Caps and words, set from left to right and on into further lines. */
typedef struct Flow {
    const Sheet *sheet;
    Rect room;
    Spot at;
    float widest;
} Flow;

static Rect next_room(Flow *flow, float width)
{
    if (flow->at.x > 0 && flow->at.x + width > flow->room.w)
        flow->at = (Spot){0, flow->at.y + LINE_HEIGHT + 2};
    const Rect room = {flow->room.x + flow->at.x, flow->room.y + flow->at.y,
                       fminf(width, flow->room.w), LINE_HEIGHT};
    flow->widest = fmaxf(flow->widest, flow->at.x + width);
    flow->at.x += width + 3;
    return room;
}

static void flow_words(Flow *flow, const char *text, size_t length)
{
    Canvas *canvas = &flow->sheet->ui->canvas;
    for (const char *end = text + length; (text += strspn(text, " ")) < end;) {
        const char *stop = end;
        while (stop[-1] == ' ')
            stop--;
        if (text_part_width(canvas, INPUT_PEN, text, (size_t)(stop - text)) > flow->room.w)
            stop = SDL_min(end, text + strcspn(text, " "));
        const Phrase words = phrase("%.*s", (int)(stop - text), text);
        const Rect room = next_room(flow, text_width(canvas, INPUT_PEN, words.text));
        if (flow->sheet->draws)
            draw_text(canvas, room, INPUT_PEN, words.text);
        text = stop;
    }
}

static void flow_cap(Flow *flow, const char *name)
{
    Canvas *canvas = &flow->sheet->ui->canvas;
    const float width = key_cap_width(canvas, name);
    if (width > flow->room.w) {
        flow_words(flow, name, strlen(name));
        return;
    }
    const Rect room = next_room(flow, width);
    if (flow->sheet->draws)
        draw_key_cap(canvas, room, name);
}

/* A gamepad's words are its buttons, with commas between them. */
static void flow_input(Flow *flow, const Control *row)
{
    const Sheet *sheet = flow->sheet;
    if (row->key != SDLK_UNKNOWN) {
        flow_cap(flow, key_name_on(sheet->ui, sheet->device, row->key).text);
        return;
    }
    for (const char *text = _(row->input); *text != '\0'; text += strspn(text, " ")) {
        const char *close = text[0] == '{' ? strchr(text, '}') : NULL;
        const bool is_button = sheet->device == DEVICE_PAD && strchr(text, '{') == NULL;
        const size_t length = 1 + strcspn(text + 1, is_button ? "," : "{");
        if (close != NULL)
            flow_cap(
                flow,
                key_name_for(sheet->ui, sheet->device, text + 1, (size_t)(close - text - 1)).text);
        else if (is_button)
            flow_cap(flow, phrase("%.*s", (int)length, text).text);
        else if (strspn(text, ", ") < length)
            flow_words(flow, text, length);
        text = close != NULL ? close + 1 : text + length + (text[length] == ',');
    }
}

/* Returns its height. */
static float set_row(const Sheet *sheet, Rect room, const Control *row)
{
    Canvas *canvas = &sheet->ui->canvas;
    const Sheet measuring = {sheet->ui, sheet->device, sheet->is_watching, .draws = false};
    Flow flow = {.sheet = &measuring, .room = cut_left(&room, INPUT_WIDTH, GRID)};
    flow_input(&flow, row);
    if (sheet->draws) {
        const Rect beside = rect_moved(flow.room, fmaxf(0, INPUT_WIDTH - flow.widest), 0);
        flow_input(&(Flow){.sheet = sheet, .room = beside}, row);
    }
    const float text_height = paragraph_height(canvas, room.w, DOES_PEN, _(row->does));
    if (sheet->draws)
        draw_paragraph(canvas, (Rect){room.x, room.y + 2, room.w, text_height}, DOES_PEN,
                       _(row->does));
    return fmaxf(flow.at.y + LINE_HEIGHT, text_height + 3) + 5;
}

/* The lanes are about equally long. Returns the height of the longest. */
static float set_rows(const Sheet *sheet, Rect room, const Rows *rows, uint32_t lanes)
{
    const Sheet measuring = {sheet->ui, sheet->device, sheet->is_watching, .draws = false};
    Rect lane = {room.x, room.y, (room.w + LANE_GAP) / (float)lanes - LANE_GAP, 0};
    float heights[ROWS_MAX], left = 0, longest = 0;
    for (uint32_t i = 0; i < rows->count; i++)
        left += heights[i] = set_row(&measuring, lane, rows->all[i]);
    for (uint32_t i = 0; i < rows->count; i++) {
        if (lanes > 1 && lane.h > 0 && lane.h + heights[i] / 2 > left / (float)lanes) {
            left -= lane.h;
            lanes--;
            lane = (Rect){lane.x + lane.w + LANE_GAP, lane.y, lane.w, 0};
        }
        if (sheet->draws)
            set_row(sheet, rect_moved(lane, 0, lane.h), rows->all[i]);
        lane.h += heights[i];
        longest = fmaxf(longest, lane.h);
    }
    return longest;
}

static float set_page(const Sheet *sheet, Rect rest, const Control *controls)
{
    Rows own = {0}, shared = {0};
    gather(sheet, controls, &own);
    if (own.count == 0)
        gather(sheet, plain_controls, &own);
    gather(sheet, watcher_controls, &shared);
    gather(sheet, shared_controls, &shared);
    gather(sheet, client_controls, &shared);
    const uint32_t lanes = (uint32_t)clamped(rest.w / LANE_WIDTH, 1, own.count > 18 ? 3 : 2);
    const float top = rest.y;
    cut_top(&rest, set_rows(sheet, rest, &own, lanes), GRID);
    const Rect rule = cut_top(&rest, 1, GRID), caption = cut_top(&rest, 18, 6);
    if (sheet->draws) {
        draw_box(&sheet->ui->canvas, rule, 0, COLOR_EDGE);
        draw_text(&sheet->ui->canvas, caption, PEN(12, COLOR_MUTED, .face = FACE_BOLD),
                  _("IN EVERY GAME"));
    }
    return rest.y + set_rows(sheet, rest, &shared, lanes) - top;
}

bool ui_help(Ui *ui, const Control *controls, bool is_watching, HelpView *view)
{
    static const Tab tabs[DEVICES + 1] = {
        [DEVICE_MOUSE] = {.label = N_("Keyboard"), .icon = ICON_KEYBOARD},
        [DEVICE_FINGER] = {.label = N_("Touch"), .icon = ICON_FINGER},
        [DEVICE_PAD] = {.label = N_("Gamepad"), .icon = ICON_GAMEPAD},
    };
    const float width = ui_dialog_width(ui, is_watching ? 720 : 1040);
    /* Every page is as high as the highest, so that the tabs stay under the pointer. */
    float heights[DEVICES], highest = 0;
    for (uint32_t device = 0; device < DEVICES; device++) {
        const Sheet sheet = {ui, (InputDevice)device, is_watching, .draws = false};
        heights[device] = set_page(&sheet, (Rect){.w = width}, controls);
        highest = fmaxf(highest, heights[device]);
    }
    Rect rest = ui_dialog(ui, width, 40 + 60 + highest);
    const bool closed = ui_heading(ui, &rest, _("Controls"), SDLK_ESCAPE) || ui_key(ui, SDLK_F1);
    if (ui_tabs(ui, cut_top(&rest, 44, 2 * GRID), tabs, &view->device))
        view->scroll = 0;
    const Sheet sheet = {ui, (InputDevice)view->device, is_watching, .draws = true};
    set_page(&sheet, ui_scroll_begin(ui, rest, heights[view->device], &view->scroll), controls);
    ui_scroll_end(ui);
    return !closed;
}
