/* The table of settings, for the code that reads, prints and compares them. */
#pragma once

#include "server/ops/settings.h"

enum { SETTINGS_MAX = 64, SETTING_NAME_SIZE = 64, WORKERS_MAX = 256 };

/* What is printed in place of a secret. */
#define SETTING_HIDDEN "(hidden)"

extern const FieldTable settings_fields;

typedef struct Setting {
    char name[SETTING_NAME_SIZE];     /* As in match.speed. */
    char variable[SETTING_NAME_SIZE]; /* As in MUSTER_MATCH_SPEED. */
    const Field *section, *field;
} Setting;

typedef struct SettingList {
    Setting settings[SETTINGS_MAX];
    size_t count;
} SettingList;

SettingList settings_list(void);

/* Like field_element(), these drop `const`. A single value is a list of one. */
void *setting_section(const Setting *setting, const Settings *settings);
void *setting_value(const Setting *setting, const Settings *settings, size_t index);
uint32_t setting_count(const Setting *setting, const Settings *settings);
