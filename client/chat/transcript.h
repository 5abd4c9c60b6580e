/* The latest lines of chat, with the client's own notes among them, and how they are drawn. */
#pragma once

#include "client/ui/widgets.h"
#include "proto/lobby_messages.h"

enum { TRANSCRIPT_LINES = 128 };

typedef enum Voice { VOICE_OTHER, VOICE_OWN, VOICE_NOTE, VOICE_REFUSAL } Voice;

typedef struct TranscriptLine {
    ChatLine line;  /* Of a note or a refusal, only the text. */
    Phrase english; /* Of what the server said itself, from which the text is made. Else empty. */
    Voice voice;
    uint64_t came_us;
    /* As last set: the width and scale, the height, and the bytes that fit beside the name. */
    float width, scale, height;
    size_t beside;
    const char *language; /* A text of the catalogue that it was set with. */
} TranscriptLine;

/* Starts zeroed. Line n is at n modulo the size. */
typedef struct Transcript {
    TranscriptLine lines[TRANSCRIPT_LINES];
    uint32_t count;
    uint32_t shown;    /* The count when it was last shown. */
    float scrolled_up; /* From the newest line. */
} Transcript;

void transcript_add(Transcript *transcript, const ChatLine *line, Voice voice, uint64_t now_us);

/* All of it, with the newest at the bottom. Returns the name that was clicked, or NULL. */
const char *transcript_show(Transcript *transcript, Ui *ui, Rect window);
/* The lines that have just come, over a scene, standing on the bottom of `room`. */
void transcript_draw_passing(Transcript *transcript, Ui *ui, Rect room);
