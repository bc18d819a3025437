/* Each fuzz-NAME.c defines this for libFuzzer; see ./dev fuzz. */
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
