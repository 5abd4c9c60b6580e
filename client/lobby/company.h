/* What the player may do about someone, as far as the party and the room decide it. */
#pragma once

#include "client/core/session.h"

/* To the player's room if they are in one, or else to their party. */
Invitation company_invitation(const Session *session, const char *name);
/* Why that would be pointless, or NULL. */
const char *company_invitation_refusal(const Session *session, const char *name);

/* True with no party too. */
bool company_is_led_by_me(const Session *session);
bool company_is_hosted_by_me(const Session *session);
bool company_can_drop(const Session *session, const char *name);
bool company_can_kick(const Session *session, const char *name);
