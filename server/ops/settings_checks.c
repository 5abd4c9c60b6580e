/* The checks of single settings. */
#include "server/ops/settings_checks.h"

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>

#include "server/ops/http.h"
#include "server/store/address_range.h"
#include "server/store/name.h"

static bool is_ipv6(const char *entry)
{
    char address[NAME_SIZE];
    snprintf(address, sizeof address, "%.*s", (int)strcspn(entry, "/"), entry);
    return inet_pton(AF_INET6, address, &(struct in6_addr){0}) == 1;
}

/* A slip in a range must not pass for a name, which anyone could then take. */
static bool is_meant_as_range(const char *entry)
{
    const char *dot = strchr(entry, '.');
    return is_ipv6(entry) || (entry[strspn(entry, "0123456789./*x-:, ")] == '\0' && dot != NULL &&
                              strpbrk(dot + 1, "./") != NULL);
}

static bool check_allowed(char *entry, Error *error)
{
    Name name;
    if (address_range_parse(&(AddressRange){0}, entry))
        return true;
    if (is_meant_as_range(entry))
        return error_set(error, "\"%s\" is no IPv4 address, nor a range such as 192.0.2.0/24",
                         entry);
    if (!name_parse(&name, entry, error))
        return error_set(error, "no account can be called \"%s\". %s", entry, error->text);
    memcpy(entry, name.text, NAME_SIZE);
    return true;
}

static bool check_known(const char *entry, uint32_t listed, const char *what, Names known,
                        Error *error)
{
    if (strcasecmp(entry, SETTINGS_NONE) == 0)
        return listed == 1 || error_set(error, "\"" SETTINGS_NONE "\" cannot go with others");
    return names_find(known, entry) >= 0 ||
           error_set(error, "no %s named \"%s\" (%s)", what, entry, names_hint(known, entry).text);
}

bool setting_check(const Setting *setting, Settings *settings, size_t index,
                   const GameSettings *all, Error *error)
{
    const void *first = setting_value(setting, settings, 0);
    char *text = setting_value(setting, settings, index);
    const uint32_t count = setting_count(setting, settings);
    if (setting->field->secret && strcmp(text, SETTING_HIDDEN) == 0)
        return error_set(error, "--print-config left it out: put the real one in");
    if (first == settings->server.name && text[0] == '\0')
        return error_set(error, "the name is empty (in a file, quote one that starts with #)");
    if (first == settings->http.listen)
        return http_address(text, &(struct sockaddr_in){0}, error);
    if (first == settings->access.allow)
        return check_allowed(text, error);
    if (first == settings->games.hosted && all != NULL)
        return check_known(text, count, "game",
                           (Names){all->hosted, all->hosted_count, ID_SIZE, true}, error);
    if (first == settings->games.scenarios && all != NULL)
        return check_known(text, count, "scenario",
                           (Names){all->scenarios, all->scenarios_count, ID_SIZE, true}, error);
    return true;
}
