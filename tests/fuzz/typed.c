/* What people type: chat commands, ranges of addresses, and text that is to be shown. */
#include <stdlib.h>

#include "client/chat/command.h"
#include "proto/text.h"
#include "server/store/address_range.h"
#include "tests/fuzz/fuzz.h"

static void try_range(const char *text)
{
    AddressRange range, again;
    char printed[32];
    if (!address_range_parse(&range, text))
        return;
    address_range_print(range, printed, sizeof printed);
    assert_true(address_range_parse(&again, printed));
    assert_true(again.first == range.first && again.last == range.last);
}

static void try_chat(Lab *lab, const char *text)
{
    const Acquaintances known = {{"Ann", "Ann Lee"}, 2, "Bea"};
    const size_t size = strlen(text);
    ChatCommand command;
    if (size == 0 || text[0] == ' ' || text[size - 1] == ' ' ||
        !chat_command_parse(text, &known, &command, &(Error){0}))
        return;
    lab->has_reached |= command.verb != VERB_SAY;
    assert_true(text_is_valid(command.name, strlen(command.name)));
    assert_true(text_is_valid(command.text, strlen(command.text)));
}

static void run(Lab *lab, Blob input)
{
    char *text = blob_text(input), cut[16];
    try_range(text);
    text_make_printable(text);
    assert_true(text_is_valid(text, strlen(text)));
    text_copy(cut, sizeof cut, text);
    assert_true(text_is_valid(cut, strlen(cut)));
    try_chat(lab, text);
    free(text);
}

static void sow(Lab *lab)
{
    static const char *const seeds[] = {"192.0.2.0/24", "/w Ann Lee héllo 🙂", "/r hello",
                                        "/report \"Cai\" rude", "/ignore Bea"};
    for (size_t i = 0; i < COUNT_OF(seeds); i++)
        lab_sow(lab, text_blob(seeds[i]));
}

const Target typed_target = {"typed", 20000, sow, .run = run};
