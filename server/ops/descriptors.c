/* Keeping descriptors 0 to 2 taken. */
#include "server/ops/descriptors.h"

#include <fcntl.h>
#include <unistd.h>

bool descriptors_guard(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDWR) != fd)
            return false;
    return true;
}
