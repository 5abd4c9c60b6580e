/* Sets up a diorama when it is first shown, under a camera that sways around it. */
#include "client/render/backdrop.h"

#include <assert.h>
#include <string.h>

#include "client/render/board.h"
#include "client/render/dioramas.h"
#include "client/render/files.h"
#include "proto/yaml.h"

enum { TILE_COUNT = DIORAMA_SIZE * DIORAMA_SIZE, HOME_RADIUS = 2 };

typedef struct Pieces {
    Figure figures[FIGURES_MAX];
    uint16_t figures_count;
} Pieces;

typedef struct Set {
    const Diorama *diorama;
    Board *board;
    Pieces pieces;
    Model *models[FIGURES_MAX];
} Set;

struct Backdrop {
    Renderer *renderer;
    Set *sets[DIORAMA_COUNT];
    float angle;
};

static Model *model_named(const Set *set, const char *id)
{
    Model *model = models_find(set->models, set->pieces.figures_count, id);
    assert(model != NULL);
    return model;
}

static void paint_tile(Set *set, int32_t index)
{
    const Diorama *diorama = set->diorama;
    const Plot *plot = diorama->legend;
    while (plot->sign != 0 &&
           plot->sign != diorama->land[index / DIORAMA_SIZE][index % DIORAMA_SIZE])
        plot++;
    if (plot->sign == 0)
        return;
    BoardTile *tile = &board_tiles(set->board)[index];
    tile->color = color_of(plot->color);
    tile->height = plot->height;
    tile->liquid = plot->height < 0;
    tile->prop = plot->prop != NULL ? model_named(set, plot->prop) : NULL;
    tile->shown = tile->lit = tile->grown = 1;
    for (Team team = 0; team < 2 && diorama->homes[0] != 0; team++) {
        if (tile->liquid == 0 && plot->sign != '^' &&
            hex_distance(hex_board(DIORAMA_SIZE), index, diorama->homes[team]) <= HOME_RADIUS) {
            tile->owner = tile->team = team;
            tile->claim = 1;
        }
    }
}

static void ignore_fault(void *user, const char *fault)
{
    (void)user;
    (void)fault;
}

static void read_pieces(Pieces *pieces, const char *more)
{
    static const Field rows[] = {{LIST(Pieces, figures), AS_STRUCT(figure_fields), .keyed = true}};
    static const FieldTable fields = FIELD_TABLE(Pieces, rows);
    const YamlFile files[] = {{"backdrop.yaml", "figures", render_file("backdrop.yaml")},
                              {more, "figures", more != NULL ? render_file(more) : (Blob){0}}};
    YamlReader *reader = yaml_reader_create(ignore_fault, NULL);
    const bool read = yaml_reader_read(reader, &fields, pieces, files, more != NULL ? 2 : 1);
    assert(read);
    (void)read;
    yaml_reader_destroy(reader);
}

static Set *set_create(const Diorama *diorama)
{
    Set *set = memory_zeroed(1, sizeof *set);
    set->diorama = diorama;
    set->board = board_create(hex_board(DIORAMA_SIZE));
    read_pieces(&set->pieces, diorama->figures);
    models_create(set->models, set->pieces.figures, set->pieces.figures_count);
    for (int32_t tile = 0; tile < TILE_COUNT; tile++)
        paint_tile(set, tile);
    return set;
}

Backdrop *backdrop_create(Renderer *renderer)
{
    Backdrop *backdrop = memory_zeroed(1, sizeof *backdrop);
    backdrop->renderer = renderer;
    return backdrop;
}

void backdrop_destroy(Backdrop *backdrop)
{
    for (size_t i = 0; i < DIORAMA_COUNT; i++) {
        Set *set = backdrop->sets[i];
        if (set == NULL)
            continue;
        models_destroy(set->models, set->pieces.figures_count);
        board_destroy(set->board);
        free(set);
    }
    free(backdrop);
}

static Set *set_of(Backdrop *backdrop, const char *game)
{
    size_t index = DIORAMA_COUNT - 1;
    while (index > 0 && strcmp(dioramas[index].game, game) != 0)
        index--;
    if (backdrop->sets[index] == NULL)
        backdrop->sets[index] = set_create(&dioramas[index]);
    return backdrop->sets[index];
}

static void stage_miniature(const Backdrop *backdrop, const Set *set, const Miniature *miniature)
{
    Model *model = model_named(set, miniature->figure);
    const float breath = sinf(backdrop->angle * 30 + 7 * miniature->x);
    const float lift = miniature->lift * (1 + 0.06F * breath);
    Vec3 at = board_surface(set->board, (Vec2){miniature->x, miniature->z});
    at.y += lift;
    stage_figure(backdrop->renderer, model,
                 &(Attitude){.at = at,
                             .scale = miniature->size /
                                      fmaxf(model->measures.height, 2 * model->measures.radius),
                             .heading = miniature->heading,
                             .swing = 0.1F + 0.05F * breath,
                             .phase = miniature->x,
                             .lift = lift,
                             .team = miniature->team});
}

void backdrop_draw(Backdrop *backdrop, const char *game, float seconds)
{
    const Set *set = set_of(backdrop, game);
    backdrop->angle = fmodf(backdrop->angle + 0.06F * seconds, TURN);
    const Camera camera = camera_orbit(&(Orbit){
        .focus = vec3_of(7.6F, 0.2F, 5.9F),
        .heading = 0.6F * sinf(backdrop->angle - 0.4F),
        .pitch = 0.62F,
        .distance = 11.5F,
        .field = 0.46F,
        .size = stage_size(backdrop->renderer),
    });
    stage_begin(backdrop->renderer, &camera, seconds);
    if (set->diorama->light != NULL)
        stage_light(backdrop->renderer, set->diorama->light);
    for (const Miniature *one = set->diorama->miniatures; one->figure != NULL; one++)
        stage_miniature(backdrop, set, one);
    stage_end(backdrop->renderer, board_stage(set->board, backdrop->renderer, &camera));
}
