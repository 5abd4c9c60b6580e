/* Bounds that many messages' fields share. */
#pragma once

#define AS_U8 AS_INT(0, UINT8_MAX)
#define AS_U16 AS_INT(0, UINT16_MAX)
#define AS_U32 AS_INT(0, UINT32_MAX)
#define AS_I32 AS_INT(INT32_MIN, INT32_MAX)
#define AS_U63 AS_INT(0, INT64_MAX)
#define AS_SIGNED(bits) AS_INT(-(1 << ((bits)-1)), (1 << ((bits)-1)) - 1)
#define AS_SEAT_COUNT AS_INT(0, SEATS_MAX)
/* An index of a seat or team, or none. */
#define AS_SEAT_OR_TEAM AS_INT(-1, SEATS_MAX - 1)
