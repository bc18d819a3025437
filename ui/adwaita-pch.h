/* Precompiled for all of ui/, to shorten the build. Files still include what they use. */
#include <adwaita.h>
