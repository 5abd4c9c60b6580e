/* Keeps the graphics driver's own memory from counting as leaks. */

/* Once SDL has unloaded Mesa, what its globals hold would be counted as leaks. */
int dlclose(void *library);
int dlclose(void *library)
{
    (void)library;
    return 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1.so";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
