/* dasm's expressions, worked out without recursion. */
#pragma once

#include "import/source/dasm/wyrm-names.h"

/* An empty expression is 0. */
WyrmValue wyrm_evaluate (WyrmNames *names, WyrmText expression);

/* Whether every name in the expression is defined, as IFCONST asks. */
bool wyrm_is_defined (WyrmNames *names, WyrmText expression);
