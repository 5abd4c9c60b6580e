/* Finds an embedded file. */
#include "client/render/files.h"

#include <string.h>

#include "common/embed/embed.h"

extern const EmbeddedFiles render_files;

Blob render_file(const char *name)
{
    for (size_t i = 0; i < render_files.count; i++)
        if (strcmp(render_files.files[i].name, name) == 0)
            return render_files.files[i].contents;
    return (Blob){0};
}
