/* The parts of test-preview, and what they share. */
#pragma once

#include "app/preview/wyrm-preview.h"
#include "tests/support/wyrm-random.h"

void add_backdrop_tests (void);
void add_capture_tests (void);
void add_check_tests (void);
void add_driver_tests (void);
void add_screen_tests (void);
