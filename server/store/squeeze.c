/* One zstd frame. */
#include "server/store/squeeze.h"

#include <stdlib.h>
#include <zstd.h>

enum { PLAIN_MAX_BYTES = 256 << 20 };

void squeeze(Bytes *out, Blob plain)
{
    const size_t room = ZSTD_compressBound(plain.size);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    out->size = 0;
    out->size = ZSTD_compress2(context, bytes_reserve(out, room), room, plain.bytes, plain.size);
    ZSTD_freeCCtx(context);
    if (ZSTD_isError(out->size)) /* Only for want of memory. */
        abort();
}

void unsqueeze(Bytes *out, Blob squeezed)
{
    const uint64_t size = ZSTD_getFrameContentSize(squeezed.bytes, squeezed.size);
    out->size = 0;
    if (size <= PLAIN_MAX_BYTES &&
        ZSTD_decompress(bytes_reserve(out, size), size, squeezed.bytes, squeezed.size) == size)
        out->size = size;
}
