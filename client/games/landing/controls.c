/* The pointer and the keys on the field: what is pointed at, and what a press does to it. */
#include "client/games/landing/hq.h"

/* How far beside a figure a click still means it, and how far apart two clicks may be. */
#define PICK_SLACK 6.0F
#define DOUBLE_CLICK_REACH 12.0F

const Control landing_controls[] = {
    {.input = "{W} {A} {S} {D}",
     .does = N_("Pan, as does the window's edge"),
     .is_watchers_too = true},
    CAMERA_CONTROLS,
    {.input = N_("Click, drag"), .does = N_("Select. Shift adds"), .is_watchers_too = true},
    {.input = N_("Double click"),
     .does = N_("Select a squad, as its banner does"),
     .is_watchers_too = true},
    {.input = N_("Ctrl+A"), .does = N_("Select all")},
    {.key = SDLK_u, .does = N_("Select the men aboard")},
    {.input = N_("Ctrl+{1} to {9}"), .does = N_("Make a group. Its digit selects it")},
    GROUP_CONTROLS,
    {.key = SDLK_SPACE, .does = N_("Look at the latest news")},
    {.key = SDLK_i, .does = N_("Read the briefing"), .is_watchers_too = true},
    {.key = SDLK_p, .does = N_("Mark a place for your team")},
    {.key = SDLK_LALT, .does = N_("Hold and click to mark a place"), .is_minor = true},
    {.key = SDLK_RALT, .does = N_("Hold and click to mark a place"), .is_minor = true},
    {.input = N_("Right click"), .does = N_("Move, or attack an enemy")},
    {.input = N_("Right drag"), .does = N_("Move, facing the way you drag")},
    {.input = N_("2 right clicks"), .does = N_("Run there")},
    {.input = N_("Shift+order"), .does = N_("Add a waypoint")},
    {.key = SDLK_m, .does = N_("Move or attack"), .is_minor = true},
    {.key = SDLK_g, .does = N_("Attack-move, with a click")},
    {.key = SDLK_b, .does = N_("Bombard, with a click")},
    {.key = SDLK_h, .does = N_("Hold position, kneeling")},
    {.key = SDLK_v, .does = N_("Hold fire, or fire at will")},
    {.key = SDLK_x, .does = N_("Drop all orders")},
    {.key = SDLK_f, .does = N_("Line, column or loose")},
    {.key = SDLK_r, .does = N_("Always run, or walk")},
    {.key = SDLK_TAB, .does = N_("The standings"), .is_watchers_too = true},
    {.input = "{Escape}", .does = N_("Step back, or open the menu"), .is_watchers_too = true},
    {0},
};

static const Pointed nothing = {.place = PLACE_NONE, .squad = REF_NONE, .pennant = -1};

/* The nearest for its size, so that a man can be picked in front of a ship. */
static const Sighting *sighting_at(const Hq *hq, Spot spot)
{
    const float scale = hq->ui->canvas.scale;
    uint32_t count;
    const Sighting *all = landing_scene_sightings(hq->scene, &count), *best = NULL;
    float best_share = 1;
    for (const Sighting *seen = all; seen < all + count; seen++) {
        const float x = seen->pixel.x - spot.x * scale, y = seen->pixel.y - spot.y * scale;
        const float reach = seen->size + PICK_SLACK * scale;
        const float share = (x * x + y * y) / (reach * reach);
        if (share < best_share && squad_row(hq->view, seen->squad) != NULL) {
            best = seen;
            best_share = share;
        }
    }
    return best;
}

static Pointed point(const Hq *hq)
{
    const Spot spot = hq->ui->pointer;
    Pointed at = nothing;
    at.ground = hq_ground_at(hq, spot);
    at.place = hq_place_at(hq, at.ground);
    for (uint32_t i = 0; i < hq->pennant_count; i++) {
        const Pennant *pennant = &hq->pennants[i];
        if (rect_holds(pennant->rect, spot) && squad_row(hq->view, pennant->squad) != NULL) {
            at.pennant = (int32_t)i;
            at.squad = pennant->squad;
            at.men = ROLL_WHOLE;
            return at;
        }
    }
    const Sighting *seen = sighting_at(hq, spot);
    if (seen != NULL) {
        at.squad = seen->squad;
        at.men = hq_commands(hq, seen->squad) && seen->men != 0 ? seen->men : ROLL_WHOLE;
        at.id = seen->id;
    }
    return at;
}

/* A frame holds one press or release, so on a slow machine the second click comes late. */
bool hq_click_is_recent(const Hq *hq)
{
    return hq->ui->now_us <= hq->last_click.at_us + DOUBLE_CLICK_US ||
           hq->ui->frame <= hq->last_click.frame + 2;
}

bool hq_click_is_double(Hq *hq, PointerButton button)
{
    const Ui *ui = hq->ui;
    const HqClick last = hq->last_click;
    const bool is_double =
        last.button == button && hq_click_is_recent(hq) &&
        hypotf(ui->pointer.x - last.at.x, ui->pointer.y - last.at.y) <= DOUBLE_CLICK_REACH;
    hq->last_click = (HqClick){ui->pointer, ui->now_us, ui->frame,
                               is_double ? POINTER_NONE : button, hq->pressed.squad};
    return is_double;
}

static void press(Hq *hq, PointerButton button)
{
    hq->pressed = hq->pointed;
    if (button == POINTER_MIDDLE)
        hq->grip = GRIP_ORBIT;
    else if (button == POINTER_LEFT && hq_means_ping(hq))
        hq_ping(hq, hq->pointed.place);
    else if (button == POINTER_RIGHT && hq->purpose == PURPOSE_PING)
        hq->purpose = PURPOSE_NONE;
    else if (button == POINTER_LEFT && hq->purpose == PURPOSE_NONE)
        hq->grip = GRIP_SELECT;
    else if (!hq->is_watching)
        hq->grip = GRIP_ORDER;
}

static void click(Hq *hq, PointerButton button)
{
    const Ref first_squad = hq->last_click.squad;
    const bool is_double = hq_click_is_double(hq, button);
    if (hq->grip == GRIP_ORDER && is_double) {
        hq_hurry(hq);
    } else if (hq->grip == GRIP_ORDER) {
        hq_give_clicked(hq, hq_order_at(hq, &hq->pressed));
    } else {
        /* The man may have walked on since the first click, which may have been an order. */
        if (is_double && first_squad != REF_NONE)
            hq->pressed.squad = first_squad;
        if (!is_double || hq->last_order.place == PLACE_NONE)
            hq_choose_pointed(hq, is_double);
        else
            hq_hurry(hq);
        hq->last_order.place = PLACE_NONE;
    }
}

static void release(Hq *hq)
{
    const Ui *ui = hq->ui;
    const bool is_on_field = hq->grip == GRIP_SELECT || hq->grip == GRIP_ORDER;
    if (is_on_field && !ui->dragged)
        click(hq, ui->input->released);
    else if (hq->grip == GRIP_SELECT)
        hq_choose_in_box(hq, rect_inset(rect_between(ui->press, ui->pointer), -PICK_SLACK / 2));
    else if (hq->grip == GRIP_ORDER)
        hq_give_clicked(hq, hq_dragged_order(hq));
    hq->grip = GRIP_NONE;
}

/* With nothing left to step back from, Escape is the menu's. */
static void use_keys(Hq *hq)
{
    Ui *ui = hq->ui;
    if ((hq->purpose != PURPOSE_NONE || hq->grip != GRIP_NONE) && ui_key(ui, SDLK_ESCAPE)) {
        hq->purpose = PURPOSE_NONE;
        hq->grip = GRIP_NONE;
    }
    if (hq->is_watching)
        return;
    hq_use_groups(hq);
    if (ui_ctrl_key(ui, SDLK_a))
        hq_choose_all(hq);
    if (!ui_key(ui, SDLK_SPACE))
        return;
    if (hq->heard.place != PLACE_NONE)
        hq_look_at(hq, hq->heard.place);
    else
        remarks_answer(&hq->remarks, PLACE_NONE, COLOR_TEXT, _("There is no news to look at yet."));
}

void hq_control(Hq *hq)
{
    const Ui *ui = hq->ui;
    hq->pointed = nothing;
    if (ui->inert) {
        hq->grip = GRIP_NONE;
        return;
    }
    if (ui->input->inside && !ui_covers(ui, ui->pointer) && hq->grip != GRIP_ORBIT) {
        hq->pointed = point(hq);
        if (ui->input->pressed != POINTER_NONE)
            press(hq, ui->input->pressed);
    }
    hq_steer(hq);
    if (ui->input->down == POINTER_NONE)
        release(hq);
    use_keys(hq);
}
