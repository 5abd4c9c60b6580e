#!/bin/sh
# Usage: embed.sh FOLDER/NAME.c FILE...
# Writes C that defines `const EmbeddedFiles NAME`, which holds the files.
set -eu

output=$1
symbol=$(basename "$output" .c)
shift
{
    echo '#include "common/embed/embed.h"'
    index=0
    for file; do
        echo "static const uint8_t file_$((index += 1))[] = {"
        od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
        echo '0};'
    done
    echo 'static const EmbeddedFile files[] = {'
    index=0
    for file; do
        echo "{\"${file##*/}\", {file_$((index += 1)), sizeof file_$index - 1}},"
    done
    echo '};'
    echo "const EmbeddedFiles $symbol = {files, $#};"
} >"$output"
