/* One diorama for each game that has no map of its own. The menu covers their left third. */
#include "client/render/dioramas.h"

// clang-format off
static const Plot meadows[] = {
    {NULL, 0x7fa24f, 0, '.'},      {"pine", 0x557f42, 0, 'f'},  {"orchard", 0x8fa04a, 0, 'o'},
    {NULL, 0xd6bd82, 0, 's'},      {NULL, 0x9a9a5c, 0.12F, 'h'}, {"summit", 0x8a8378, 0.14F, '^'},
    {NULL, 0x2f7396, -0.09F, '~'}, {"keep", 0x9a9a5c, 0.12F, 'K'}, {0},
};

static const Miniature pikemen[] = {
    {"pikeman", 6.5F, 6.06F, 1.12F, 0.7F, 0, 0},   {"pikeman", 7, 6.93F, 1.12F, 0.7F, 0, 0},
    {"pikeman", 4.5F, 7.8F, 1.12F, 0.7F, 0, 0},    {"pikeman", 9, 6.93F, 1.12F, -0.7F, 0, 1},
    {"pikeman", 10.5F, 6.06F, 1.12F, -0.7F, 0, 1}, {"pikeman", 12.5F, 6.06F, 1.12F, -0.7F, 0, 1},
    {0},
};

static const Plot shore[] = {
    {NULL, 0x2a7ba3, -0.09F, '~'}, {NULL, 0xe0c88e, 0, 's'},       {NULL, 0xa9a35a, 0.1F, '.'},
    {"scrub", 0x8f9a52, 0.2F, 'b'}, {NULL, 0xb59f68, 0.26F, 'h'}, {0},
};

static const Miniature landing_party[] = {
    {"river_clyde", 7.5F, 3.9F, 3.3F, 1.2F, 0, 1},        {"battleship", 3, 2.4F, 3.4F, 1.9F, 0, 1},
    {"rowboat", 7.3F, 5.7F, 1, 1.4F, 0, 1},               {"rowboat", 7, 7.3F, 1, 1.7F, 0, 1},
    {"lighter", 4.2F, 6.2F, 1.7F, 1.5F, 0, 1},            {"british_rifleman", 8.5F, 6.1F, 0.8F, 1.1F, 0, 1},
    {"anzac_rifleman", 9, 6.7F, 0.8F, 1.2F, 0, 1},        {"british_rifleman", 8.2F, 7.1F, 0.8F, 0.9F, 0, 1},
    {"french_rifleman", 9.1F, 5.4F, 0.8F, 1.2F, 0, 1},    {"ottoman_rifleman", 10.7F, 5.6F, 0.8F, -0.9F, 0, 0},
    {"ottoman_rifleman", 10.8F, 6.5F, 0.8F, -1.1F, 0, 0}, {"ottoman_field_gun", 11.6F, 5.7F, 1.1F, -1.2F, 0, 0},
    {"castle_keep", 11.6F, 3.7F, 1.5F, -0.4F, 0, 0},      {"castle_tower", 12.7F, 4.5F, 1.1F, 0, 0, 0},
    {"lighthouse", 10.3F, 2.9F, 1.3F, 0, 0, 0},           {"flag", 10.8F, 4.6F, 1.2F, -0.5F, 0, 0},
    {"cypress", 12.6F, 2.8F, 1.1F, 0, 0, 0},              {"cypress", 13.2F, 3.3F, 0.9F, 0, 0, 0},
    {"entanglement", 9.9F, 6.2F, 0.7F, 0.2F, 0, 0},       {"entanglement", 10, 5.2F, 0.7F, -0.1F, 0, 0},
    {0},
};

static const Plot glade[] = {
    {NULL, 0x5c9c66, 0, '.'},      {"blossom", 0x55905f, 0, 'o'}, {"pine", 0x3f7a5a, 0.1F, 'f'},
    {NULL, 0xd8c49c, 0, 's'},      {NULL, 0xcfe6f2, 0.06F, 'i'},  {NULL, 0x6b4a48, 0.06F, 'a'},
    {NULL, 0x5560c8, -0.09F, '~'}, {0},
};

static const Miniature sleepers[] = {
    {"hero", 7.3F, 6.9F, 1.35F, 0.7F, 0, 0},         {"cinder", 9.3F, 6.6F, 0.8F, -0.9F, 0, 1},
    {"rime", 8.9F, 5.3F, 0.85F, -0.5F, 0, 1},        {"furnace", 10.6F, 5.7F, 1.4F, -0.8F, 0, 1},
    {"tyrant_of_ice", 10, 4.2F, 1.9F, -0.5F, 0, 1}, {"sleet_owl", 8.5F, 4, 0.9F, -0.2F, 0.7F, 1},
    {"sign_door_open", 7.3F, 3.8F, 1.2F, 0.3F, 0, 0}, {"sign_moon", 7.3F, 3.8F, 0.4F, 0.3F, 1.25F, 0},
    {"heart", 7, 5.3F, 0.3F, 0.2F, 0.3F, 0},      {0},
};

static const Plot regolith[] = {
    {NULL, 0xa8705c, 0, '.'},          {NULL, 0x8d5c55, 0.1F, 'h'},   {NULL, 0x7d9488, 0, 'g'},
    {"boulders", 0x9a6858, 0.04F, 'r'}, {"spire", 0x7a5456, 0.14F, '^'}, {0},
};

static const Miniature colonists[] = {
    {"robot", 7.4F, 7.1F, 1.15F, 0.8F, 0, 0},         {"rover", 7.3F, 5, 1.3F, 0.9F, 0, 0},
    {"plant", 4.5F, 6.06F, 1.9F, 0, 0, 0},            {"robot", 9.1F, 6.8F, 1.15F, -0.9F, 0, 1},
    {"plant", 11.7F, 4.6F, 1.8F, 0, 0, 1},           {"shooter", 10.3F, 5.6F, 1.2F, -1, 0, 1},
    {"gatherer", 9.6F, 3.9F, 1, -0.6F, 0, 1},         {"deposit_build", 8.6F, 3.3F, 1.1F, 0, 0, 4},
    {"deposit_upgrade", 7.9F, 8.3F, 0.8F, 0, 0, 3},   {0},
};

static const Daylight dusk = {.sun = {{-0.56F, 0.74F, 0.37F}}, .sunlight = {{0.85F, 0.66F, 0.80F}},
                              .skylight = {{0.24F, 0.25F, 0.55F}}, .bounce = {{0.22F, 0.13F, 0.24F}}};
static const Daylight far_sun = {.sun = {{-0.56F, 0.74F, 0.37F}}, .sunlight = {{1.15F, 1.0F, 0.92F}},
                                 .skylight = {{0.20F, 0.27F, 0.50F}}, .bounce = {{0.24F, 0.14F, 0.14F}}};

const Diorama dioramas[DIORAMA_COUNT] = {
    {"arena", NULL,
     {"                ",
      "      ff^^      ",
      "    fff^^f^f    ",
      "   ff.^hf~ff^   ",
      "  f.o.h..~.hff  ",
      "  ff....~~.K.f  ",
      " ^f.f..s~.....o ",
      " fh.K..s~s...f  ",
      "  f..........ff ",
      "  o.....~s..o.  ",
      "   f..os~~s.f   ",
      "   ff.s~~~~s    ",
      "     ff~~~~     ",
      "       ~~       ",
      "                ",
      "                "},
     meadows, pikemen, .homes = {7 * DIORAMA_SIZE + 4, 5 * DIORAMA_SIZE + 11}},
    {"landing", "landing-figures.yaml",
     {"~~~~~~~~~~~sbbb ",
      "~~~~~~~~~~sbbbb ",
      "~~~~~~~~~~shbbb ",
      "~~~~~~~~~shhhbb ",
      "~~~~~~~~~sshhhb ",
      "~~~~~~~~ss.hhbb ",
      "~~~~~~~~~s.hhbb ",
      "~~~~~~~~ss.hbbb ",
      "~~~~~~~~ss..bbb ",
      "~~~~~~~ss.b.bb  ",
      " ~~~~~~~ss.bb   ",
      "  ~~~~~~ss.b    ",
      "    ~~~~~ss     ",
      "      ~~~~      ",
      "                ",
      "                "},
     shore, landing_party, .light = NULL},
    {"dreams", "dreams-figures.yaml",
     {"     ffffff     ",
      "   ffoffffffff  ",
      "  ffooffofifff  ",
      " ffo.o.oiiifff  ",
      " ffo...s.iiiiff ",
      " fo.o.s..iiiof  ",
      " fo~~..s.iaaaof ",
      " f~~o.s..aaaof  ",
      " fo~...s..aa.of ",
      "  o..o.s...o.f  ",
      "   fo..s~~..o   ",
      "   ff.s~~~of    ",
      "     fo~~~o     ",
      "       oo       ",
      "                ",
      "                "},
     glade, sleepers, .light = &dusk},
    {"planet", "planet-figures.yaml",
     {"     hh^hh      ",
      "   ^hh^hh^h^h   ",
      "  h^hr^hrhh^h^  ",
      " ^hr.hr...rh^h  ",
      " hr...r.g...rh^ ",
      " h.....gg....r  ",
      " ^r......g....h ",
      " h......g....r  ",
      " hr.....gg....h ",
      "  h...r.g.r.r.  ",
      "   r...gg...h   ",
      "   ^h.rg.r.h    ",
      "     h.g.h^     ",
      "       hh       ",
      "                ",
      "                "},
     regolith, colonists, &far_sun, {7 * DIORAMA_SIZE + 4, 5 * DIORAMA_SIZE + 11}},
};
// clang-format on
