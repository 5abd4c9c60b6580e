/* Planet with real clients. One program has both groups, which share much code. */
#include "tests/planet/online.h"

int main(void)
{
    return online_test_rewind() + online_test_sighting() > 0;
}
