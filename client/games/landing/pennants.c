/* The banners over squads. Those of a side that would crowd each other become one. */
#include "client/games/landing/hq.h"

#include <string.h>

#include "client/games/landing/words.h"
#include "client/ui/badges.h"

#define WIDTH 48.0F
#define HEIGHT 22.0F
#define STALK 12.0F
#define EASING_PER_S 2.5F
#define LEAP_TILES 24.0F

/* How far apart they keep. The gap widens above the one number, and narrows below the other. */
static const float gaps[] = {2, 12, 26, 48, 96, 200};
enum { TOO_MANY = 48, TOO_FEW = 16, MIXING_SPACING = 2 };

/* A squad's row moves in jumps, twice a second. */
void hq_ease_middles(Hq *hq)
{
    const float share = fminf(1, EASING_PER_S * fmaxf(1, hq->moment.pace) * hq->ui->seconds);
    for (int32_t squad = 0; squad < hq->roster->count; squad++) {
        const SquadRow *row = squad_row(hq->view, squad);
        if (row == NULL)
            continue;
        Vec2 *middle = &hq->middles[squad];
        const Vec2 goal = hq_ground_of(row->place), way = {goal.x - middle->x, goal.y - middle->y};
        const bool leaps = hq->moment.is_cut || fabsf(way.x) + fabsf(way.y) > LEAP_TILES;
        *middle = leaps ? goal : (Vec2){middle->x + way.x * share, middle->y + way.y * share};
    }
}

static void join(Pennant *pennant, const Hq *hq, int32_t squad, const SquadRow *row)
{
    pennant->squads++;
    pennant->men += row->men;
    pennant->full_strength += squad_men(&hq->rules->squads[row->kind]) - row->aboard;
    pennant->health += (float)row->health / 16;
    pennant->nerve = SDL_max(pennant->nerve, (Nerve)row->nerve);
    pennant->is_selected |= hq->selected[squad] != 0;
}

static bool are_alike(const Hq *hq, const Pennant *a, const Pennant *b)
{
    return a->team == b->team && a->is_own == b->is_own &&
           (a->icon == b->icon || hq->pennant_spacing >= MIXING_SPACING);
}

/* The one that it joins, or a new one, or -1 where there is no room. */
static int32_t find_room(Hq *hq, Pennant wanted)
{
    const Rect reach = rect_inset(wanted.rect, -gaps[hq->pennant_spacing]);
    for (uint32_t i = 0; i < hq->pennant_count; i++)
        if (rects_overlap(reach, hq->pennants[i].rect) && are_alike(hq, &wanted, &hq->pennants[i]))
            return (int32_t)i;
    for (int32_t lifts = 0;
         lifts < 3 && hq->pennant_count < PENNANTS_MAX && hq_is_clear(hq, wanted.rect); lifts++) {
        const Pennant *other = hq->pennants, *end = other + hq->pennant_count;
        while (other < end && !rects_overlap(wanted.rect, other->rect))
            other++;
        if (other == end) {
            hq->pennants[hq->pennant_count] = wanted;
            return (int32_t)hq->pennant_count++;
        }
        if (are_alike(hq, &wanted, other))
            return (int32_t)(other - hq->pennants);
        wanted.rect.y = other->rect.y - HEIGHT - 2;
    }
    return -1;
}

static void place_squad(Hq *hq, int32_t squad, const SquadRow *row)
{
    const Ref unit = roll_unit(hq->rules, row, ROLL_WHOLE);
    const float height = fmaxf(2, 0.5F * (float)hq->rules->units[unit].room);
    const Spot foot = hq_spot_of(hq, hq->middles[squad], height);
    const Rect rect = {foot.x - WIDTH / 2, foot.y - STALK - HEIGHT, WIDTH, HEIGHT};
    const Pennant wanted = {.rect = rect_kept_in(rect, hq->ui->canvas.screen),
                            .squad = (Ref)squad,
                            .icon = icon_of_unit(hq->rules, unit),
                            .team = hq_team_of(hq, row->seat),
                            .is_own = hq_commands(hq, squad)};
    /* The banners of others' boats would hide the beach. */
    const bool is_clutter = hq->rules->units[unit].gait == GAIT_BOAT && wanted.team != hq->team;
    if (is_clutter || !hq_shows(hq, rect_centre(rect)))
        return;
    const int32_t index = find_room(hq, wanted);
    hq->pennant_of[squad] = (int8_t)index;
    if (index >= 0)
        join(&hq->pennants[index], hq, squad, row);
}

/* A craft's tells of the men aboard, and is lit when they are selected. */
static void count_passengers(Hq *hq)
{
    for (int32_t squad = 0; squad < hq->roster->count; squad++) {
        const Ref carrier = hq->roster->squads[squad].carrier;
        if (carrier == REF_NONE || hq->pennant_of[carrier] < 0)
            continue;
        const SquadRow *row = squad_row(hq->view, squad);
        Pennant *pennant = &hq->pennants[hq->pennant_of[carrier]];
        pennant->aboard += row != NULL ? row->aboard : 0;
        pennant->is_selected |= row != NULL && row->aboard > 0 && hq->selected[squad] != 0;
    }
}

static void gather(Hq *hq)
{
    hq->pennant_count = 0;
    memset(hq->pennant_of, -1, (size_t)hq->roster->count);
    for (int32_t squad = 0; squad < hq->roster->count; squad++) {
        const SquadRow *row = squad_row(hq->view, squad);
        if (row != NULL && row->men > 0)
            place_squad(hq, squad, row);
    }
}

static void draw_face(Canvas *canvas, const Pennant *pennant, bool is_friend)
{
    Rect rest = rect_inset(pennant->rect, 3);
    Rect bar = cut_bottom(&rest, 2, 0);
    const int32_t number = pennant->aboard > 0 ? pennant->aboard : pennant->men;
    const Pen pen = PEN(number > 999 ? 10 : 12, COLOR_WHITE, .face = FACE_BOLD,
                        .align = ALIGN_CENTRE, .is_on_scene = true);
    if (number > 1)
        draw_text(canvas, cut_right(&rest, 28, 0), pen,
                  (number > 9999 ? phrase("%dk", number / 1000) : phrase("%d", number)).text);
    draw_icon(canvas, rect_centre(rest), 15, pennant->icon, COLOR_WHITE);

    /* How many of an enemy's squad are alive is not known: only how many are seen. */
    float share = pennant->health / (float)pennant->squads;
    if (is_friend)
        share *= fminf(1, (float)pennant->men / (float)SDL_max(1, pennant->full_strength));
    draw_box(canvas, bar, 0, COLOR_SHADE);
    bar.w *= share;
    draw_box(canvas, bar, 0, share > 0.6F ? COLOR_WHITE : share > 0.3F ? COLOR_ACCENT : COLOR_BAD);
}

/* Besides its colour, a friend's has round corners, and an enemy's square ones. */
static void draw_pennant(Hq *hq, const Pennant *pennant, bool is_pointed)
{
    Canvas *canvas = &hq->ui->canvas;
    const Rect rect = pennant->rect;
    const bool is_friend = pennant->team == hq->team;
    const bool is_ally = is_friend && !pennant->is_own && !hq->is_watching;
    const float corner = is_friend ? 7 : 0;
    const float shade = is_pointed ? 0.1F : is_ally ? 0.62F : 0.3F;
    const Color fill = color_mixed(color_of_rgb(team_color(pennant->team)), COLOR_WELL, shade);
    const Color edge = pennant->is_selected ? COLOR_WHITE : color_faded(COLOR_SHADE, 0.8F);
    draw_box(canvas, (Rect){rect.x + WIDTH / 2 - 0.5F, rect.y + HEIGHT, 1, STALK}, 0, edge);
    draw_box(canvas, rect_inset(rect, pennant->is_selected ? -2 : -1), corner + is_friend, edge);
    draw_box(canvas, rect, corner, fill);
    draw_face(canvas, pennant, is_friend);
    if (pennant->nerve == NERVE_STEADY)
        return;
    const Spot badge = {rect.x + rect.w, rect.y};
    draw_polygon(canvas, badge, 9, 0, COLOR_WELL);
    draw_polygon(canvas, badge, 8, 0, color_of_nerve(pennant->nerve));
    draw_icon(canvas, badge, 14, icon_of_nerve(pennant->nerve), COLOR_ON_ACCENT);
}

void hq_show_pennants(Hq *hq)
{
    if (hq->pennant_spacing > 0 && hq->pennant_count < TOO_FEW)
        hq->pennant_spacing--;
    gather(hq);
    while (hq->pennant_count > TOO_MANY && hq->pennant_spacing + 1 < COUNT_OF(gaps)) {
        hq->pennant_spacing++;
        gather(hq);
    }
    count_passengers(hq);
    const int32_t pointed = hq->pointed.squad != REF_NONE ? hq->pennant_of[hq->pointed.squad] : -1;
    for (uint32_t i = 0; i < hq->pennant_count; i++)
        draw_pennant(hq, &hq->pennants[i], (int32_t)i == pointed);
}
