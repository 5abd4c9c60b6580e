/* Profiles on their way into the database. */
#pragma once

#include "server/store/request.h"

/* A profile as it waits in a request. Packed, it is a small part of the struct's 6 KB. */
typedef struct PackedProfile {
    uint32_t xp;
    uint16_t level;
    size_t start, size; /* In the request's bytes. A size of 0 is no profile. */
} PackedProfile;

/* Writes at most PACKED_MAX(Profile) bytes, from `start`. */
PackedProfile profile_pack(const Profile *profile, uint8_t *bytes, size_t start);
/* Does nothing for an account that is gone. */
void profile_write(Database *database, AccountId account, const char *game,
                   const PackedProfile *profile, const uint8_t *bytes);
