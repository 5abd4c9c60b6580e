/* The groups of one program, which tests Planet with real clients. Each returns its failures. */
#pragma once

int online_test_rewind(void);
int online_test_sighting(void);
