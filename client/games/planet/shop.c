/* What a click would buy where the player aims, by the server's own checks, and buying it. */
#include "client/games/planet/visor.h"

#define DEPOSIT_SIGHT_M 40.0F
#define DOUBLE_CLICK_S 0.4F

enum { ROAD_END_SLACK = METRE / 2 }; /* An end that has moved less is where it was. */

static int32_t ware_index(const Economy *economy, Ref unit)
{
    for (int32_t i = 0; i < economy->wares_count; i++)
        if (economy->wares[i] == unit)
            return i;
    return -1;
}

/* A gatherer is the first thing to buy, and the one that a stray click cannot misplace. */
Shop shop_start(const Rules *rules)
{
    const int32_t ware =
        ware_index(&planet_rules(rules)->economy, planet_ware(rules, PURPOSE_GATHER));
    return (Shop){.survey.mark = PLACE_NONE, .mark = PLACE_NONE, .ware = (uint8_t)SDL_max(0, ware)};
}

void shop_close(Shop *shop)
{
    shop->is_open = false;
    shop->mark = shop->survey.mark = PLACE_NONE;
}

/* A deposit stops no ray, so it is aimed at as a ball. */
const Deposit *visor_aimed_deposit(const Visor *v)
{
    const Globe *globe = v->sighting->globe;
    const Aimed *aimed = &v->sighting->aimed;
    const Vec3 aim = visor_aim(v);
    const Deposit *best = NULL;
    float least = DEPOSIT_SIGHT_M;
    for (const Deposit *each = globe->deposits; each < globe->deposits + globe->deposit_count;
         each++) {
        const Vec3 way = glms_vec3_sub(vec3_of_xyz(each->foot), v->viewpoint.eye);
        const float along = glms_vec3_dot(way, aim),
                    radius = (float)deposit_radius(&each->row) / METRE;
        if (along > 0 && along < least && along - radius < aimed->distance &&
            glms_vec3_norm(vec3_along(way, aim, -along)) < radius) {
            best = each;
            least = along;
        }
    }
    return best;
}

static Place aimed_place(const Visor *v, const UnitRules *ware)
{
    const Impact *impact = &v->sighting->aimed.impact;
    const Deposit *deposit = ware->purpose == PURPOSE_GATHER ? visor_aimed_deposit(v) : NULL;
    if (deposit != NULL)
        return deposit->row.place;
    return impact->solid == SOLID_NONE && impact->building == BUILDING_NONE
               ? PLACE_NONE
               : sphere_place(impact->point);
}

static void survey_road(Survey *survey, const Buyer *buyer, Ref unit, Place mark, Place end)
{
    const TreasuryRow *treasury = buyer->treasury;
    const bool has_moved =
        survey->mark != mark ||
        !xyz_is_within(planet_point(survey->end), planet_point(end), ROAD_END_SLACK);
    end = has_moved ? end : survey->end;
    const bool is_in_reach =
        buyer_reaches(buyer, planet_point(end), unit_radius(&buyer->globe->rules->units[unit]));
    if (!has_moved && survey->is_in_reach == is_in_reach && survey->worth == treasury->worth &&
        survey->is_affordable == price_is_met(survey->road.price, treasury->stock))
        return;
    *survey = (Survey){.mark = mark,
                       .end = end,
                       .plans = survey->plans + 1,
                       .worth = treasury->worth,
                       .is_in_reach = is_in_reach};
    survey->refusal = road_refusal(buyer, unit, mark, end, &survey->road);
    survey->is_affordable = price_is_met(survey->road.price, treasury->stock);
}

static void check_ware(Visor *v, const Buyer *buyer, Deal *deal)
{
    Shop *shop = &v->shop;
    Command *command = &deal->command;
    command->place = aimed_place(v, &v->rules->units[command->item]);
    if (command->place == PLACE_NONE) {
        deal->refusal = REFUSAL_OFF_BOARD;
    } else if (command->kind == PLANET_BUILD) {
        deal->refusal = build_refusal(buyer, command->item, &command->place);
    } else if (command->kind == PLANET_MARK) {
        deal->refusal = mark_refusal(buyer, &command->place);
    } else {
        survey_road(&shop->survey, buyer, command->item, shop->mark, command->place);
        command->place = shop->survey.end;
        deal->refusal = shop->survey.refusal;
        deal->price = shop->survey.road.count > 0 ? shop->survey.road.price : deal->price;
    }
}

static void list_wares(Visor *v, const Buyer *buyer)
{
    Shop *shop = &v->shop;
    shop->count = v->economy->wares_count;
    shop->chosen = shop->ware;
    for (int32_t i = 0; i < shop->count; i++) {
        const Ref ware = v->economy->wares[i];
        const UnitRules *unit = &v->rules->units[ware];
        const PlanetCommand kind = unit->purpose != PURPOSE_HIGHWAY ? PLANET_BUILD
                                   : shop->mark == PLACE_NONE       ? PLANET_MARK
                                                                    : PLANET_PAVE;
        shop->deals[i] = (Deal){{.kind = (uint8_t)kind, .item = ware}, .price = unit->cost};
    }
    check_ware(v, buyer, &shop->deals[shop->chosen]);
}

/* A tile of highway first offers to go on from itself. */
static void list_building(Visor *v, const Buyer *buyer, const Building *building)
{
    Shop *shop = &v->shop;
    const UnitRules *unit = visor_unit(v, shop->seller);
    if (unit->purpose == PURPOSE_HIGHWAY && ware_index(v->economy, building->unit) >= 0) {
        Deal *deal = &shop->deals[shop->count++];
        *deal = (Deal){{.kind = PLANET_MARK, .place = building->place, .item = building->unit},
                       .price = unit->cost};
        deal->refusal = mark_refusal(buyer, &deal->command.place);
    }
    for (uint16_t i = 0; i < unit->sells_count; i++) {
        Deal *deal = &shop->deals[shop->count++];
        *deal = (Deal){
            .command = {.kind = PLANET_UPGRADE, .target = building->id, .item = unit->sells[i]}};
        deal->refusal = upgrade_refusal(buyer, building, unit->sells[i], &deal->price);
    }
}

/* While a road is being laid, whatever is aimed at is only its other end. */
static void list_deals(Visor *v)
{
    Shop *shop = &v->shop;
    const Aimed *aimed = &v->sighting->aimed;
    const Buyer buyer = sighting_buyer(v->sighting);
    const EntityRow *row = visor_aimed_row(v);
    shop->seller = NULL;
    shop->building = BUILDING_NONE;
    if (row == NULL || shop->mark != PLACE_NONE || visor_team_of(v, row) != v->team ||
        visor_unit(v, row)->purpose == PURPOSE_ROBOT) {
        list_wares(v, &buyer);
        return;
    }
    const SeenBody *body = aimed->body;
    shop->seller = row;
    shop->count = 0;
    if (body == NULL) {
        shop->building = aimed->impact.building;
        list_building(v, &buyer, &buyer.globe->buildings[shop->building]);
    }
    const Building *buildings = buyer.globe->buildings;
    Deal *repair = &shop->deals[shop->count++];
    *repair = (Deal){.command = {.kind = PLANET_REPAIR,
                                 .target = body != NULL ? body->id : buildings[shop->building].id}};
    repair->refusal = repair_refusal(
        &buyer, row, body != NULL ? xyz_of_vec3(body->feet) : buildings[shop->building].foot,
        &repair->price);
    shop->chosen = shop->picks[row->unit] % shop->count;
}

void visor_choose_deal(Visor *v, int32_t index)
{
    Shop *shop = &v->shop;
    if (shop->seller != NULL) {
        shop->picks[shop->seller->unit] = (uint8_t)index;
    } else if (index != shop->ware) {
        shop->ware = (uint8_t)index;
        shop->mark = PLACE_NONE;
    }
    shop->is_open = true;
    list_deals(v);
}

/* A number also leads from fighting to that ware. */
static void take_choice(Visor *v, const PlayerInput *input)
{
    Shop *shop = &v->shop;
    for (int32_t i = 0; i < SDL_min(shop->is_open ? shop->count : v->economy->wares_count, 10); i++)
        if (input->tapped[SDL_SCANCODE_1 + i])
            visor_choose_deal(v, i);
    if (!shop->is_open)
        return;
    shop->wheel += clamped(input->wheel, -100, 100);
    const int32_t notches = (int32_t)shop->wheel;
    const int32_t step =
        input->tapped[SDL_SCANCODE_PERIOD] - input->tapped[SDL_SCANCODE_COMMA] - notches;
    shop->wheel -= (float)notches;
    if (step != 0)
        visor_choose_deal(v, (shop->chosen + step % shop->count + shop->count) % shop->count);
}

static void buy(Visor *v)
{
    Shop *shop = &v->shop;
    const Deal *deal = &shop->deals[shop->chosen];
    const Command *command = &deal->command;
    /* The second half of a double click would buy from what the first has built. */
    if (shop->built_s > 0)
        return;
    if (deal->refusal != REFUSAL_NONE) {
        shop->refused_s = DOUBLE_CLICK_S;
        return;
    }
    if (!visor_send(v, *command))
        return;
    const bool buys_vehicle =
        command->kind == PLANET_BUILD && !unit_is_building(&v->rules->units[command->item]);
    shop->bought_s = DOUBLE_CLICK_S;
    shop->built_s =
        command->kind == PLANET_BUILD || command->kind == PLANET_PAVE ? DOUBLE_CLICK_S : 0;
    shop->mark = command->kind == PLANET_MARK ? command->place : PLACE_NONE;
    if (command->kind == PLANET_MARK)
        shop->ware = (uint8_t)ware_index(v->economy, command->item);
    else if (command->kind == PLANET_PAVE)
        shop->picks[command->item] = 0;
    v->remarks.answer.seconds_left = 0;
    list_deals(v);
    /* A new vehicle is for boarding, and would only offer a repair that it does not need. */
    if (buys_vehicle)
        shop_close(shop);
}

void visor_run_shop(Visor *v)
{
    Shop *shop = &v->shop;
    const Ui *ui = v->ui;
    shop->seller = NULL;
    shop->building = BUILDING_NONE;
    count_down(&shop->built_s, ui->seconds);
    count_down(&shop->bought_s, ui->seconds);
    count_down(&shop->refused_s, ui->seconds);
    shop->is_open &= v->economy->wares_count > 0;
    if (shop->is_open)
        list_deals(v);
    if (v->is_watching || ui->inert)
        return;
    take_choice(v, ui->input);
    if (shop->is_open && visor_has_fired(v))
        buy(v);
}

Ghost visor_ghost(const Visor *v)
{
    const Shop *shop = &v->shop;
    const Deal *deal = &shop->deals[shop->chosen];
    if (!shop->is_open || shop->seller != NULL || deal->command.place == PLACE_NONE)
        return (Ghost){.unit = REF_NONE, .place = PLACE_NONE};
    const bool has_road = deal->command.kind == PLANET_PAVE && shop->survey.road.count > 0;
    /* A vehicle is delivered pointing away from its buyer, and a building to the north. */
    const Vec3 facing = unit_is_building(&v->rules->units[deal->command.item])
                            ? vec3_of(0, 1, 0)
                            : glms_vec3_sub(planet_vec3(deal->command.place), v->self->feet);
    return (Ghost){deal->command.item, deal->command.place, deal->refusal == REFUSAL_NONE,
                   has_road ? &shop->survey.road : NULL, facing};
}
