/* The interface's colours, sizes and icons. */
#pragma once

#include <stdint.h>

/* 0xRRGGBBAA. */
typedef uint32_t Color;

#define COLOR_PANEL 0x1c1815f8U
#define COLOR_EDGE 0xffe6c024U
#define COLOR_WELL 0x0e0c0affU
#define COLOR_RAISED 0x38302affU
#define COLOR_SHADE 0x0a0806b0U
#define COLOR_TEXT 0xf5ecdcffU
#define COLOR_MUTED 0xb3a692ffU
#define COLOR_FAINT 0x7a6f61ffU
#define COLOR_ACCENT 0xf0b646ffU
#define COLOR_ON_ACCENT 0x261a08ffU
#define COLOR_GOOD 0x7ed267ffU
#define COLOR_BAD 0xff7b68ffU
#define COLOR_XP 0xb9a4ffffU
#define COLOR_WHITE 0xffffffffU

#define GRID 8.0F
#define CORNER 6.0F
#define PANEL_CORNER 10.0F
#define BUTTON_HEIGHT 40.0F

/* Code points of Material Design Icons 1.6. */
typedef enum Icon {
    ICON_NONE,
    ICON_PLAYER = 0xf004,
    ICON_TEAM = 0xf00e,
    ICON_INVITE = 0xf014,
    ICON_DISMISS = 0xf015,
    ICON_ALERT = 0xf026,
    ICON_ANCHOR = 0xf031,
    ICON_ROBOT = 0xf032,
    ICON_DOWN_LEFT = 0xf042,
    ICON_DOWN_RIGHT = 0xf043,
    ICON_DOWN = 0xf045,
    ICON_LEFT = 0xf04d,
    ICON_RIGHT = 0xf054,
    ICON_UP_LEFT = 0xf05b,
    ICON_UP_RIGHT = 0xf05c,
    ICON_UP = 0xf05d,
    ICON_UPGRADE = 0xf05e,
    ICON_MAGIC = 0xf068,
    ICON_RENEW = 0xf06a,
    ICON_BACKSPACE_KEY = 0xf06e,
    ICON_BATTERY = 0xf079,
    ICON_FLASK = 0xf093,
    ICON_BINOCULARS = 0xf0a5,
    ICON_BLOCK = 0xf0ad,
    ICON_LOOSE = 0xf0b5,
    ICON_BOOK = 0xf0be,
    ICON_BAG = 0xf0d6,
    ICON_CASH = 0xf116,
    ICON_CASTLE = 0xf11a,
    ICON_DEVICES = 0xf121,
    ICON_CHECK = 0xf12c,
    ICON_DUCK = 0xf13c,
    ICON_ADVANCE = 0xf13f,
    ICON_PREVIOUS = 0xf141,
    ICON_NEXT = 0xf142,
    ICON_CLOCK = 0xf150,
    ICON_CLOSE = 0xf156,
    ICON_COPY = 0xf18f,
    ICON_PASTE = 0xf192,
    ICON_SAVE = 0xf193,
    ICON_SIGHTS = 0xf1a3,
    ICON_AIM = 0xf1a4,
    ICON_CROWN = 0xf1a5,
    ICON_FINGER = 0xf1b7,
    ICON_GOLD = 0xf1b8,
    ICON_DELETE = 0xf1c0,
    ICON_MORE = 0xf1d9,
    ICON_DOWNLOAD = 0xf1da,
    ICON_LINE = 0xf1dc,
    ICON_COLUMN = 0xf1dd,
    ICON_EARTH = 0xf1e7,
    ICON_MAIL = 0xf1ee,
    ICON_EYE = 0xf208,
    ICON_EYE_OFF = 0xf209,
    ICON_FACTORY = 0xf20f,
    ICON_FAST_FORWARD = 0xf211,
    ICON_BOAT = 0xf213,
    ICON_REPLAY = 0xf230,
    ICON_FIRE = 0xf238,
    ICON_WHITE_FLAG = 0xf23d,
    ICON_FLAG = 0xf240,
    ICON_BURST = 0xf241,
    ICON_NO_FIRE = 0xf243,
    ICON_CHAT = 0xf28c,
    ICON_GAMEPAD = 0xf297,
    ICON_GAVEL = 0xf29b,
    ICON_GHOST = 0xf2a0,
    ICON_GIFT = 0xf2a1,
    ICON_HEART = 0xf2d1,
    ICON_HELP = 0xf2d7,
    ICON_HEXAGON = 0xf2d8,
    ICON_HOME = 0xf2dc,
    ICON_HEAL = 0xf2e0,
    ICON_INFO = 0xf2fc,
    ICON_KEY = 0xf306,
    ICON_KEYBOARD = 0xf30c,
    ICON_ENTER_KEY = 0xf311,
    ICON_LAN = 0xf317,
    ICON_UNPLUGGED = 0xf319,
    ICON_HINT = 0xf335,
    ICON_LINK = 0xf339,
    ICON_LOCK = 0xf33e,
    ICON_UNLOCKED = 0xf33f,
    ICON_LEAVE = 0xf343,
    ICON_SEARCH = 0xf349,
    ICON_ZOOM_OUT = 0xf34a,
    ICON_ZOOM_IN = 0xf34b,
    ICON_MAP = 0xf34d,
    ICON_MARKER = 0xf34e,
    ICON_POST = 0xf352,
    ICON_CHIP = 0xf35b,
    ICON_MENU = 0xf35c,
    ICON_SPEECH = 0xf369,
    ICON_MINUS = 0xf374,
    ICON_MOUSE = 0xf37d,
    ICON_PAUSE = 0xf3e4,
    ICON_EDIT = 0xf3eb,
    ICON_PLAY = 0xf40a,
    ICON_QUEUE = 0xf412,
    ICON_PLUS = 0xf415,
    ICON_PING = 0xf437,
    ICON_RADAR = 0xf437,
    ICON_REFRESH = 0xf450,
    ICON_PATROL = 0xf456,
    ICON_AGAIN = 0xf459,
    ICON_REWIND = 0xf45f,
    ICON_ROAD = 0xf462,
    ICON_WHEEL = 0xf467,
    ICON_FOLLOW = 0xf46e,
    ICON_RUN = 0xf46e,
    ICON_SCROLL = 0xf478,
    ICON_SELECT_ALL = 0xf486,
    ICON_SEND = 0xf48a,
    ICON_SERVER = 0xf48b,
    ICON_SHIELD = 0xf498,
    ICON_SKIP_NEXT = 0xf4ad,
    ICON_SKIP_BACK = 0xf4ae,
    ICON_STAR = 0xf4ce,
    ICON_STAR_OUTLINE = 0xf4d2,
    ICON_STEERING = 0xf4d4,
    ICON_STOP = 0xf4db,
    ICON_SWAP = 0xf4e1,
    ICON_SWORD = 0xf4e5,
    ICON_TERRAIN = 0xf509,
    ICON_HOURGLASS = 0xf51f,
    ICON_TROPHY = 0xf538,
    ICON_SHIRT = 0xf53f,
    ICON_UNDO = 0xf54c,
    ICON_RIDE = 0xf567,
    ICON_VOLUME = 0xf57e,
    ICON_VOLUME_OFF = 0xf581,
    ICON_WALK = 0xf583,
    ICON_NIGHT = 0xf594,
    ICON_WRENCH = 0xf5b7,
    ICON_FALLEN = 0xf5d3,
    ICON_TARGET = 0xf5dd,
    ICON_SWEEP = 0xf5e9,
    ICON_SHIFT_KEY = 0xf636,
} Icon;

static inline Color color_of_rgb(uint32_t rgb)
{
    return rgb << 8 | 0xff;
}

/* `share` runs from 0, for `from`, to 1. */
static inline Color color_mixed(Color from, Color to, float share)
{
    Color mixed = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        const float a = (float)(from >> shift & 0xff), b = (float)(to >> shift & 0xff);
        mixed |= (Color)(a + (b - a) * share) << shift;
    }
    return mixed;
}

static inline Color color_faded(Color color, float opacity)
{
    return color_mixed(color & 0xffffff00, color, opacity);
}
