/* Precompiled for the larger libraries, to shorten the build. Files still include what they use. */
#include <gio/gio.h>
